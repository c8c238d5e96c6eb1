#include "core/analysis/bot.h"
#include "core/analysis/chunk_checks.h"
#include "core/edit/lane_edits.h"
#include "core/world/faults.h"
#include "core/world/traffic.h"

namespace lanesmith {
namespace {

struct PoorLight {
    Seed seed = 0;
    Tick lit;
    std::string cause;
};

std::optional<std::string> complaintAbout(const RolledLane& rail, const Rules& rules) {
    // After this long in the dark, a player takes the warning to be over.
    constexpr Tick forgotten{2 * ticksPerSecond};
    const Tick toField = ticksToCover(runUp, rail.own.slowest);
    const Tick notice = rail.own.period - Tick(rail.own.values[Field::WarnOn]) + toField;
    const Tick dark = notice - rail.light.on;
    const Tick needed = reactionTime + rules.hopCooldown;

    if (notice < needed) {
        return "the player cannot get clear of a train in time: the light comes on " +
               millisecondsText(notice) + " before the train, and seeing it and hopping clear take " +
               millisecondsText(needed);
    }
    if (rail.light.on < reactionTime) {
        return "the player can miss the warning: the light is lit for " + millisecondsText(rail.light.on) +
               ", and reacting takes " + millisecondsText(reactionTime);
    }
    if (dark - toField > forgotten) {
        return "a train surprises the player: the light is never lit as it comes, and goes off " +
               millisecondsText(dark) + " before";
    }
    if (rail.light.on == rail.own.period) {
        return "the player cannot tell when a train is coming: the light never goes off";
    }
    return std::nullopt;
}

std::optional<PoorLight> poorLightOf(const Lane& lane, const CheckedChunk& checked, int seeds) {
    for (Seed seed = 0; seed < static_cast<Seed>(seeds); ++seed) {
        const RolledLane rail = rollLane(lane, checked.chunk.width(), seed);
        if (auto cause = complaintAbout(rail, checked.rules)) {
            return PoorLight{seed, floorMod(-rail.light.offset, rail.light.period), std::move(*cause)};
        }
    }
    return std::nullopt;
}

} // namespace

Problems checkLights(const CheckedChunk& checked, const Sample& sample) {
    Problems problems;
    for (int index = 0; index < checked.chunk.laneCount(); ++index) {
        const Lane& lane = checked.chunk.lanes[index];
        const auto poor = findField(lane, Field::WarnOn) != nullptr ? poorLightOf(lane, checked, sample.seeds)
                                                                    : std::nullopt;
        if (!poor) {
            continue;
        }
        Problem problem = checked.problem("warning-light", Severity::Warning, index, poor->cause);
        problem.seed = poor->seed;
        problem.tick = poor->lit;
        const Lane usual = withSetting(withSetting(lane, Field::WarnOn, {}), Field::WarnOff, {});
        if (!faultOf(usual, checked.chunk.width()) && !poorLightOf(usual, checked, sample.seeds)) {
            problem.fix = checked.fixLane("Use the default light", index, usual);
        }
        problems.push_back(std::move(problem));
    }
    return problems;
}

} // namespace lanesmith
