#include "core/world/rolled_lane.h"

namespace lanesmith {
namespace {

void compileEmissions(RolledLane& lane) {
    const LaneValues& values = lane.values;
    const Tick shift(values[phaseFieldOf(lane.kind)]);
    const bool inBursts = findField(lane.kind, Field::Cycle) != nullptr;
    lane.emissionCount = inBursts ? values[Field::Cycle] : 1;

    // The last of a burst comes as the period ends, and the others an interval apart before it.
    const std::span emissions(lane.emissionSlots.data(), lane.emissionCount);
    Tick phase = -shift;
    for (Emission& emission : emissions) {
        emission = {floorMod(phase, lane.period), milliTiles(values[Field::Length])};
        phase -= Tick(values[Field::Interval]);
    }
    std::ranges::sort(emissions, {}, &Emission::phase);
}

} // namespace

RolledLane rollLane(const LaneDesign& lane, int width, Seed seed) {
    RolledLane rolled{.kind = lane.kind,
                      .width = oneTile * width,
                      .blocked = lane.blocked & Columns::upTo(width),
                      .rocks = lane.rocks & Columns::upTo(width),
                      .pads = lane.pads & Columns::upTo(width),
                      .dice = Dice(seed).with(lane.key).with(Field::Speed).bits()};
    if (!isMoving(lane.kind)) {
        return rolled;
    }

    const LaneValues& values = rolled.values = rollValues(lane, seed);
    rolled.direction = static_cast<Direction>(values[Field::Direction]);
    rolled.slowest = rolled.fastest = Speed(values[Field::Speed]);
    rolled.period = periodOf(lane.kind, values);
    compileEmissions(rolled);

    if (lane.kind == LaneKind::Police) {
        rolled.fastest = Speed(allowedRange(lane, *findField(lane.kind, Field::Speed)).max);
    } else if (lane.kind == LaneKind::Rail) {
        const Tick on = floorMod(Tick(values[Field::WarnOn] - values[Field::Counter]), rolled.period);
        rolled.warning = {on, on + Tick(values[Field::WarnOff] - values[Field::WarnOn])};
    }
    return rolled;
}

Lane frozen(Lane lane, const RolledLane& rolled) {
    lane.kind = rolled.kind;
    lane.settings = {};
    for (const FieldSpec& spec : fieldsOf(rolled.kind)) {
        lane.settings[spec.field] = Setting::fixed(rolled.values[spec.field]);
    }
    if (rolled.slowest != rolled.fastest) {
        lane.settings[Field::Speed] = Setting::ranged(rolled.slowest.count(), rolled.fastest.count());
    }
    return lane;
}

} // namespace lanesmith
