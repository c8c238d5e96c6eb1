#include "core/run/cues.h"

namespace lanesmith {
namespace {

/// The last whose notice `isDue`: an object, or -1 for the layer as a whole. Every pulse is asked.
std::optional<int> objectGivingNotice(const RolledLayer& layer, const auto& isDue) {
    std::optional<int> found;
    if (!layer.pulses) {
        return found;
    }
    const auto heed = [&](const Pulse& pulse, int object) {
        const Pulse notice = pulse.dangerAs(layer.role).notice();
        if (notice.switches() && isDue(-notice.offset, notice.period, notice.fit)) {
            found = object;
        }
    };
    if (!layer.columns.empty()) {
        heed(layer.pulse, -1);
    }
    for (const Emission& emission : layer.emissions()) {
        heed(emission.pulse, emission.object);
    }
    return found;
}

} // namespace

Tick addCues(const Stream& stream, RowSpan rows, Tick tick, std::vector<RunEvent>& events) {
    using Kind = RunEvent::Kind;
    constexpr Tick sirenLead{ticksPerSecond};
    Tick next = tick + Tick(limits::maxInterval);
    // Whether something begins `lead` from now, which does so at `phase` of each period.
    const auto isDue = [&](Tick phase, Tick period, LoopFit fit, Tick lead = {}) {
        const Tick own = fit.ownAt(tick + lead);
        const Tick last = own - floorMod(own - phase, period);
        next = std::min(next, fit.worldAt(last + period) - lead);
        return fit.worldAt(last) == tick + lead;
    };
    for (Row row = rows.begin; row < rows.end; ++row) {
        const RolledLane& lane = stream.terrain()[row];
        const auto cue = [&](Kind kind, Tick phase, LoopFit fit, Tick lead = {}) {
            if (isDue(phase, lane.own.period, fit, lead)) {
                events.push_back({.kind = kind, .tick = tick, .row = row});
            }
        };
        if (lane.own.look == ObjectKind::Train) {
            cue(Kind::Warning, -lane.light.offset, lane.light.switches() ? lane.light.fit : lane.own.fit);
            cue(Kind::Train, lane.own.emissions().front().phase, lane.own.fit);
        } else if (lane.own.look == ObjectKind::PoliceCar) {
            cue(Kind::Siren, lane.own.emissions().front().phase, lane.own.fit, sirenLead);
        }
        for (int index = 0; index < lane.layerCount(); ++index) {
            if (const std::optional<int> object = objectGivingNotice(lane.layer(index), isDue)) {
                const PartIndex part{index, *object};
                events.push_back({.kind = Kind::Notice,
                                  .tick = tick,
                                  .row = row,
                                  .part = part,
                                  .thing = stream.thingAt(row, part)});
            }
        }
    }
    return next;
}

} // namespace lanesmith
