#include "core/suggest/pressure.h"

#include "core/edit/lane_edits.h"
#include "core/world/faults.h"
#include "core/world/lane_values.h"

namespace lanesmith {
namespace {

// What one notch multiplies by, in thousandths.
constexpr std::int64_t faster = 1060;
constexpr std::int64_t sooner = 920;
constexpr std::int64_t asCloseAsBefore = 1'000'000 / faster;
constexpr std::int64_t shorter = 945;

/// Presses one part of a lane.
class Press {
public:
    Press(Lane& lane, PartIndex at, int notches, const FieldTest& isLocked)
        : m_lane(lane), m_at(at), m_part(lane.part(at)), m_before(valuesOf(lane, at, 0)), m_notches(notches),
          m_isLocked(isLocked) {}

    void run() {
        if (m_part.preset->moves()) {
            pressMotion();
        }
        if (m_part.pulses) {
            pressPulse();
        }
    }

private:
    void pressMotion() {
        const Preset& preset = *m_part.preset;
        const bool isTrain = findField(m_part, Field::WarnOn) != nullptr;
        if (!isTrain) {
            scale(Field::Speed, faster);
        }
        if (preset.role != Role::Bears) {
            scale(preset.spacing, sooner);
        } else if (preset.ground == Ground::Water) {
            // "Auto" keeps logs two tiles apart at any speed.
            if (m_part.settings[preset.spacing].hasNumbers() || m_part.isPattern()) {
                scale(preset.spacing, asCloseAsBefore);
            }
            // A spawn point or a rider has its place on the log.
            if (m_lane.spawns.empty() && m_lane.layers.empty()) {
                scale(Field::Length, shorter);
            }
        }

        const std::int64_t was = periodOf(preset, m_before).count();
        const std::int64_t period = periodOf(preset, valuesOf(m_lane, m_at, 0)).count();
        keepShare(preset.phase, was, period);
        for (const Field light : {Field::WarnOn, Field::WarnOff}) {
            if (m_part.settings[light].hasNumbers()) {
                change(light, [&](std::int64_t tick) { return tick + period - was; });
            }
        }
        for (Part& object : m_lane.layer(m_at.layer).objects) {
            Range& phase = object.settings[Field::Phase].range;
            phase = {phase.min * period / was, phase.max * period / was};
        }
    }

    /// The danger lasts as long as it did, and the lull between is what gives.
    void pressPulse() {
        const std::int64_t was = m_before[Field::PulsePeriod];
        const bool isSafeWhileOn = m_part.preset->role == Role::Bears;
        const std::int64_t lull = isSafeWhileOn ? m_before[Field::PulseOn] : was - m_before[Field::PulseOn];
        const std::int64_t cut = lull - roundish(Unit::Ticks, compounded(lull, sooner));
        change(Field::PulsePeriod, [&](std::int64_t period) { return period - cut; });
        const std::int64_t moreDanger = m_isLocked(m_at, Field::PulsePeriod) ? cut : 0;
        change(Field::PulseOn, [&](std::int64_t on) { return isSafeWhileOn ? on - cut : on + moreDanger; });
        keepShare(Field::PulseOffset, was, valuesOf(m_lane, m_at, 0)[Field::PulsePeriod]);
    }

    [[nodiscard]] std::int64_t compounded(std::int64_t value, std::int64_t rate) const {
        constexpr std::int64_t whole = 1'000'000;
        std::int64_t factor = whole;
        for (int notch = 0; notch < std::abs(m_notches); ++notch) {
            factor = m_notches > 0 ? factor * rate / 1000 : factor * 1000 / rate;
        }
        return value * factor / whole;
    }

    void scale(Field field, std::int64_t rate) {
        if (const FieldSpec* spec = findField(m_part, field)) {
            change(field, [&](std::int64_t value) {
                const std::int64_t scaled = roundish(spec->unit, compounded(value, rate));
                // Rounding must not turn it the other way.
                return (rate > 1000) == (m_notches > 0)
                           ? std::clamp(scaled, value, std::max(spec->useful.max, value))
                           : std::clamp(scaled, std::min(spec->useful.min, value), value);
            });
        }
    }

    /// Lanes that were a third of a period apart stay so.
    void keepShare(Field phase, std::int64_t was, std::int64_t period) {
        if (period != was && m_part.settings[phase].mode == Setting::Mode::Fixed) {
            change(phase, [&](std::int64_t tick) { return floorMod(tick, was) * period / was / 10 * 10; });
        }
    }

    /// A range stays a range, and "auto" starts from what it came to.
    template <typename Changed>
    void change(Field field, Changed changed) {
        const FieldSpec* spec = findField(m_part, field);
        if (spec == nullptr || m_isLocked(m_at, field)) {
            return;
        }
        const Setting setting = m_part.effective(*spec);
        const Range from = setting.hasNumbers() ? setting.range : Range{m_before[field], m_before[field]};
        const Range to{changed(from.min), changed(from.max)};
        if (!setting.hasNumbers() || to != from) {
            m_part = withSetting(m_part, field,
                                 to.min < to.max ? Setting::ranged(to.min, to.max) : Setting::fixed(to.min));
        }
    }

    Lane& m_lane;
    PartIndex m_at;
    Part& m_part;
    LaneValues m_before;
    int m_notches;
    const FieldTest& m_isLocked;
};

} // namespace

std::int64_t roundish(Unit unit, std::int64_t value) {
    std::int64_t grain = 1;
    if (unit == Unit::TilesPerSecond) {
        grain = value < 1000 ? 100 : value < 5000 ? 250 : 500;
    } else if (unit == Unit::Ticks) {
        grain = value < 300 ? 10 : value < 1500 ? 30 : 150;
    } else if (inThousandths(unit)) {
        grain = unit == Unit::Tiles && value >= 2000 ? 1000 : 500;
    }
    return value < grain ? value : (value + grain / 2) / grain * grain;
}

Lane pressed(const Lane& lane, int notches, int width, const FieldTest& isLocked) {
    for (; notches != 0; notches += notches > 0 ? -1 : 1) {
        Lane result = lane;
        lane.forEachPart([&](PartIndex at) { Press(result, at, notches, isLocked).run(); });
        if (!faultOf(result, width)) {
            return result;
        }
    }
    return lane;
}

} // namespace lanesmith
