#include "core/world/rolled_lane.h"

namespace lanesmith {
namespace {

void compilePattern(RolledLane& lane, const LanePattern& pattern) {
    const Tick shift(lane.values[Field::Offset]);
    const FieldSpec& length = *findField(lane.kind, Field::Length);
    for (const Emission& object : pattern.objects()) {
        lane.emissionSlots[lane.emissionCount++] = {floorMod(object.phase - shift, lane.period),
                                                    milliTiles(length.held(inMilliTiles(object.length)))};
    }
}

void compileBursts(RolledLane& lane) {
    const LaneValues& values = lane.values;
    const Tick shift(values[phaseFieldOf(lane.kind)]);
    lane.emissionCount = allowsPattern(lane.kind) ? values[Field::Cycle] : 1;

    // The last of a burst comes as the period ends, and the others an interval apart before it.
    Tick phase = -shift;
    for (Emission& emission : std::span(lane.emissionSlots).first(lane.emissionCount)) {
        emission = {floorMod(phase, lane.period), milliTiles(values[Field::Length])};
        phase -= Tick(values[Field::Interval]);
    }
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
    if (lane.isPattern()) {
        compilePattern(rolled, lane.pattern);
    } else {
        compileBursts(rolled);
    }
    std::ranges::sort(std::span(rolled.emissionSlots).first(rolled.emissionCount), {},
                      [](const Emission& emission) { return std::pair(emission.phase, emission.length); });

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
    for (const FieldSpec& spec : fieldsOf(lane)) {
        lane.settings[spec.field] = Setting::fixed(rolled.values[spec.field]);
    }
    if (rolled.slowest != rolled.fastest) {
        lane.settings[Field::Speed] = Setting::ranged(rolled.slowest.count(), rolled.fastest.count());
    }
    return lane;
}

} // namespace lanesmith
