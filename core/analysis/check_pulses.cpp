#include "core/analysis/bot.h"
#include "core/analysis/chunk_checks.h"
#include "core/analysis/wording.h"
#include "core/edit/lane_edits.h"

namespace lanesmith {
namespace {

struct PoorPulse {
    Seed seed = 0;
    Pulse danger;
};

/// A pulse whose notice is over before a player could see it and hop clear.
std::optional<PoorPulse> poorPulseOf(const Lane& lane, PartIndex at, int seeds, Tick needed) {
    for (Seed seed = 0; seed < static_cast<Seed>(seeds); ++seed) {
        const Part& part = lane.part(at);
        const Pulse danger = pulseOf(part, valuesOf(lane, at, seed)).dangerAs(part.preset->role);
        if (danger.switches() && danger.notice().on < needed) {
            return PoorPulse{seed, danger};
        }
    }
    return std::nullopt;
}

} // namespace

Problems checkPulses(const CheckedChunk& checked, const Sample& sample) {
    const Tick needed = reactionTime + checked.rules.hopCooldown;
    Problems problems;
    for (int index = 0; index < checked.chunk.laneCount(); ++index) {
        const Lane& lane = checked.chunk.lanes[index];
        lane.forEachPart([&](PartIndex at) {
            const auto poor =
                lane.part(at).pulses ? poorPulseOf(lane, at, sample.seeds, needed) : std::nullopt;
            if (!poor) {
                return;
            }
            const Tick notice = poor->danger.notice().on;
            const bool brief = notice < poor->danger.warn;
            Problem problem = checked.problem(
                "pulse-notice", Severity::Warning, index,
                "the player gets too little notice from " + layerTitle(lane, at.layer) +
                    (brief ? ": it is safe for only " : ": it warns for ") + millisecondsText(notice) +
                    ", and seeing it and hopping clear take " + millisecondsText(needed));
            problem.seed = poor->seed;
            problem.tick = poor->danger.spellFrom(Tick(0)).begin - notice;
            const Lane longer = withSetting(lane, at, Field::PulseWarn, Setting::fixed(needed.count()));
            if (!poorPulseOf(longer, at, sample.seeds, needed)) {
                problem.fix =
                    checked.fixLane("Raise pulse.warn to " + std::to_string(needed.count()), index, longer);
            }
            problems.push_back(std::move(problem));
        });
    }
    return problems;
}

} // namespace lanesmith
