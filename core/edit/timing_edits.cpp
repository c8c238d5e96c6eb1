#include "core/edit/timing_edits.h"

namespace lanesmith {
namespace {

/// 0 for the first object of a burst, and on a lane without bursts.
std::int64_t placeInBurst(const RolledLane& rolled, Tick emitted) {
    if (rolled.emissionCount <= 1) {
        return 0;
    }
    const LaneValues& values = rolled.values;
    return floorMod(values[Field::Offset] + emitted.count() - pauseOf(values), rolled.period.count()) /
           values[Field::Interval];
}

} // namespace

std::optional<Field> spacingFieldOf(const Lane& lane, const RolledLane& rolled, Tick emitted) {
    if (findField(lane, Field::Interval) == nullptr) {
        return std::nullopt;
    }
    return rolled.emissionCount > 1 && placeInBurst(rolled, emitted) == 0 ? Field::Gap : Field::Interval;
}

Lane withSpacingStretched(Lane lane, const RolledLane& rolled, Tick emitted, Tick delay) {
    const std::optional<Field> field = spacingFieldOf(lane, rolled, emitted);
    if (!field) {
        return lane;
    }
    LaneValues values = rolled.values;
    const std::int64_t place = placeInBurst(rolled, emitted);
    const std::int64_t interval = values[Field::Interval];
    const std::int64_t sinceLast = rolled.emissionCount > 1 ? pauseOf(values) : rolled.period.count();
    const std::int64_t anchor = emitted.count() - (place > 0 ? place * interval : sinceLast);

    const std::int64_t wanted = *field == Field::Gap ? ceilDiv((sinceLast + delay.count()) * 1000, interval)
                                : place > 0          ? interval + delay.count() / place
                                                     : interval + delay.count() * interval / sinceLast;
    values[*field] = findField(lane, *field)->limits.clamp(wanted);

    // The last object of a burst is emitted as the period starts, and the first after the pause.
    const std::int64_t phaseOfAnchor = place > 0 ? pauseOf(values) : 0;
    lane.settings[*field] = Setting::fixed(values[*field]);
    lane.settings[Field::Offset] =
        Setting::fixed(floorMod(Tick(phaseOfAnchor - anchor), periodOf(lane.kind, values)).count());
    return lane;
}

Lane withWarningEndDelayed(Lane lane, const RolledLane& rolled, Field end, Tick delay) {
    const LaneValues& values = rolled.values;
    const std::int64_t period = rolled.period.count();
    const Range room = end == Field::WarnOn ? Range{0, std::max<std::int64_t>(values[Field::WarnOff] - 1, 0)}
                                            : Range{std::min(values[Field::WarnOn] + 1, period), period};
    lane.settings[end] = Setting::fixed(room.clamp(values[end] + delay.count()));
    return lane;
}

} // namespace lanesmith
