#include "core/analysis/match_period.h"

#include "core/edit/lane_edits.h"
#include "core/world/faults.h"

namespace lanesmith {
namespace {

constexpr std::array periodFields{Field::Cycle, Field::Interval, Field::Gap, Field::Period};

/// Pins the fields that make the period to `values`, and the speed and length too if it takes that.
std::optional<Lane> withRhythm(Lane lane, const LaneValues& values, int width) {
    for (const Field field : periodFields) {
        lane = withSetting(lane, field, Setting::fixed(values[field]));
    }
    for (const Field field : {Field::Speed, Field::Length}) {
        if (faultOf(lane, width)) {
            lane = withSetting(lane, field, Setting::fixed(values[field]));
        }
    }
    return faultOf(lane, width) ? std::nullopt : std::optional(lane);
}

/// The pause is rounded down from thousandths of an interval, so not every interval can make every period.
std::optional<LaneValues> burstsOf(LaneValues values, std::int64_t cycle, std::int64_t period) {
    values[Field::Cycle] = cycle;
    for (std::int64_t interval = period * 1000 / (values[Field::Gap] + (cycle - 1) * 1000); interval > 0;
         --interval) {
        const std::int64_t pause = period - (cycle - 1) * interval;
        values[Field::Interval] = interval;
        values[Field::Gap] = ceilDiv(pause * 1000, interval);
        if (pauseOf(values) == pause) {
            return values;
        }
    }
    return std::nullopt;
}

std::optional<Lane> burstsWithPeriod(const Lane& lane, const LaneValues& now, std::int64_t period,
                                     int width) {
    // One more or fewer in a burst counts as much as a quarter of the interval.
    const auto change = [&](const LaneValues& values) {
        return std::abs(values[Field::Interval] - now[Field::Interval]) * 4 +
               std::abs(values[Field::Cycle] - now[Field::Cycle]) * now[Field::Interval];
    };
    std::optional<Lane> best;
    std::int64_t least = 0;
    for (std::int64_t cycle = 1; cycle <= limits::maxCycle; ++cycle) {
        const std::optional<LaneValues> values = burstsOf(now, cycle, period);
        if (values && (!best || change(*values) < least)) {
            if (std::optional<Lane> candidate = withRhythm(lane, *values, width)) {
                best = std::move(candidate);
                least = change(*values);
            }
        }
    }
    return best;
}

std::optional<Lane> withPeriod(Lane lane, LaneValues values, std::int64_t period, int width) {
    if (findField(lane, Field::Cycle) != nullptr) {
        return burstsWithPeriod(lane, values, period, width);
    }
    // The light keeps its place before the train.
    for (const Field field : {Field::WarnOn, Field::WarnOff}) {
        if (lane.settings[field].hasNumbers()) {
            const std::int64_t count = values[field] + period - values[Field::Period];
            lane = withSetting(lane, field, Setting::fixed(generalSpec(field).limits.clamp(count)));
        }
    }
    values[Field::Period] = values[Field::Interval] = period;
    return withRhythm(lane, values, width);
}

bool hasOnePeriod(const Lane& lane) {
    const auto rolls = [&](Field field) {
        const FieldSpec* spec = findField(lane, field);
        return spec != nullptr && lane.effective(*spec).isRolled();
    };
    const bool autoInterval =
        findField(lane, Field::Cycle) != nullptr && !lane.settings[Field::Interval].hasNumbers();
    return std::ranges::none_of(periodFields, rolls) &&
           !(autoInterval && (rolls(Field::Speed) || rolls(Field::Length)));
}

} // namespace

std::optional<Chunk> withPeriodMatched(Chunk chunk, int lane, int model, Seed seed) {
    const int width = chunk.width();
    const RolledLayer rolled = rollLane(chunk.lanes[model], width, seed).own;
    const auto pinned = hasOnePeriod(chunk.lanes[model])
                            ? chunk.lanes[model]
                            : withRhythm(chunk.lanes[model], rolled.values, width);
    const auto matched =
        withPeriod(chunk.lanes[lane], valuesOf(chunk.lanes[lane], {}, seed), rolled.period.count(), width);
    if (!pinned || !matched) {
        return std::nullopt;
    }
    chunk.lanes[model] = *pinned;
    chunk.lanes[lane] = *matched;
    return chunk;
}

} // namespace lanesmith
