#include "core/analysis/gates.h"

#include "core/analysis/draw_map.h"
#include "core/analysis/vetting.h"
#include "core/proof/passage.h"
#include "core/run/lane_rules.h"

#include <algorithm>

namespace lanesmith {
namespace {

struct Doorway {
    Columns always;    ///< Open in every roll that was tried.
    Columns sometimes; ///< Open in some.
};

bool mayRollBlockers(const Lane& lane, const Scenario& scenario) {
    const auto setsCount = [](const LaneRule& rule) {
        return std::ranges::count(rule.assignments, Field::RolledCount, &Assignment::field) > 0;
    };
    bool rolls = std::ranges::any_of(scenario.rules, setsCount);
    lane.forEachPart(
        [&](PartIndex at) { rolls |= lane.part(at).settings[Field::RolledCount].range.max > 0; });
    return rolls;
}

Doorway doorwayOf(const PlannedChunk& planned, const RunPlan& plan) {
    const Lane& first = planned.chunk.lanes.front();
    Doorway doorway{Columns::upTo(plan.width), {}};
    RuledLanes lanes;
    RolledLane rolled;
    for (int tried = mayRollBlockers(first, plan.recipe(planned.stage)) ? plan.scenario.fairRolls : 1;
         tried-- > 0;) {
        const Seed seed = rollToTry(planned.id, tried);
        applyRules(plan.recipe(planned.stage).rules, planned.chunk, seed, lanes);
        rollInto(rolled, first, lanes[0], plan.width, seed);
        doorway = {doorway.always & openColumnsOf(rolled), doorway.sometimes | openColumnsOf(rolled)};
    }
    return doorway;
}

/// It counts, for each column, the entrances that lack it, so that no pair of chunks is ever looked at.
void narrowGates(const Meeting& meeting, std::vector<Ends>& ends, int width) {
    std::vector<int> closers(width);
    for (const std::size_t far : meeting.after) {
        (Columns::upTo(width) - ends[far].entrance).forEach([&](int column) { ++closers[column]; });
    }
    for (const std::size_t near : meeting.before) {
        const bool isBarred = !meeting.joins(near, near) && std::ranges::binary_search(meeting.after, near);
        for (int column = 0; column < width; ++column) {
            if (closers[column] > (isBarred && !ends[near].entrance.contains(column) ? 1 : 0)) {
                ends[near].gate.set(column, false);
            }
        }
    }
}

Gates gatesWith(Columns keptOpen, const std::vector<Doorway>& doorways, const DrawMap& map,
                const RunPlan& plan) {
    const Columns field = Columns::upTo(plan.width);
    std::vector<Ends> ends;
    ends.reserve(doorways.size());
    for (const Doorway& doorway : doorways) {
        ends.push_back({doorway.always | keptOpen, field});
    }
    for (const Meeting& meeting : map.meetings) {
        narrowGates(meeting, ends, plan.width);
    }
    Gates gates{{Columns::only(plan.rules().startColumnOf(plan.width)), field}};
    for (const std::size_t first : map.first) {
        gates.ofSafeRows.gate = gates.ofSafeRows.gate & ends[first].entrance;
    }
    for (std::size_t index = 0; index < ends.size(); ++index) {
        if (map.placed[index]) {
            gates.ofChunks[plan.chunks[index].serving()] = ends[index];
        }
    }
    return gates;
}

} // namespace

Gates gatesOf(const RunPlan& plan) {
    const DrawMap map = drawMapOf(plan);
    std::vector<Doorway> doorways;
    Columns onOffer = Columns::upTo(plan.width);
    for (std::size_t index = 0; index < plan.chunks.size(); ++index) {
        doorways.push_back(doorwayOf(plan.chunks[index], plan));
        onOffer = map.placed[index] ? onOffer & doorways.back().sometimes : onOffer;
    }
    Gates gates = gatesWith({}, doorways, map, plan);
    const bool isShut =
        gates.ofSafeRows.gate.empty() ||
        std::ranges::any_of(gates.ofChunks, [](const auto& each) { return each.second.gate.empty(); });
    // Where rolled trees can stand anywhere, only those rolls are served that spare one column.
    return isShut && !onOffer.empty()
               ? gatesWith(Columns::only(onOffer.nearestTo(plan.width / 2)), doorways, map, plan)
               : gates;
}

std::vector<Serving> followersOf(const Serving& serving, const RunPlan& plan) {
    const DrawMap map = drawMapOf(plan);
    const auto near = static_cast<std::size_t>(
        std::ranges::find(plan.chunks, serving, &PlannedChunk::serving) - plan.chunks.begin());
    std::set<std::size_t> followers;
    if (serving.chunk.empty()) {
        followers.insert(map.first.begin(), map.first.end());
    }
    for (const Meeting& meeting : map.meetings) {
        if (std::ranges::binary_search(meeting.before, near)) {
            std::ranges::copy_if(meeting.after, std::inserter(followers, followers.end()),
                                 [&](std::size_t far) { return meeting.joins(near, far); });
        }
    }
    std::vector<Serving> servings;
    std::ranges::transform(followers, std::back_inserter(servings),
                           [&](std::size_t far) { return plan.chunks[far].serving(); });
    return servings;
}

} // namespace lanesmith
