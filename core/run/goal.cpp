#include "core/run/goal.h"

#include "core/run/stream.h"

namespace lanesmith {
namespace {

/// Rolling a whole course takes a while, and finds nothing unless it draws on a table that has a checkpoint.
bool mayHaveCheckpoints(const RunPlan& plan) {
    const auto offers = [&](const std::string& id) {
        const ItemTable* table = plan.settings.findTable(id);
        return table != nullptr && std::ranges::count(table->items, checkpointItem, &Item::name) > 0;
    };
    const auto inRule = [&](const ScatterRule& rule) {
        return offers(rule.table) || (rule.companion && offers(rule.companion->table));
    };
    const auto onLane = [&](const Lane& lane) {
        return std::ranges::any_of(lane.spawns, offers, &SpawnPoint::table);
    };
    const auto inScope = [&](Scope scope) {
        return std::ranges::any_of(scatterOf(plan.scenario, scope), inRule);
    };
    return std::ranges::any_of(scopesOf(plan.scenario), inScope) ||
           std::ranges::any_of(plan.chunks, [&](const PlannedChunk& each) {
               return std::ranges::any_of(each.chunk.lanes, onLane);
           });
}

} // namespace

Goal goalOf(const SharedPlan& plan, Seed seed, Row from) {
    Goal goal;
    if (!plan->scenario.isFinite()) {
        return goal;
    }
    // A level's checkpoints are only places to go on from.
    if (!plan->scenario.level && mayHaveCheckpoints(*plan)) {
        for (Stream course(plan, seed); course.placeNext(from); course.retireOldest()) {
            for (const WorldObject& object : course.standingSpawns()) {
                if (object.kind == ObjectKind::Checkpoint && object.row >= from) {
                    goal.checkpoints.push_back(object.row);
                }
            }
        }
    }
    std::ranges::sort(goal.checkpoints);
    if (goal.checkpoints.empty() && Hedge(*plan).goals.empty()) {
        goal.finishRow = plan->sequenceEnd();
    }
    return goal;
}

} // namespace lanesmith
