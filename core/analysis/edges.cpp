#include "core/analysis/edges.h"

#include "core/analysis/opening.h"
#include "core/solve/walls.h"

namespace lanesmith {
namespace {

/// Splits `tiles` of `row` by which lead to which within `rows`.
std::vector<Columns> groupsOf(Columns tiles, Row row, RowSpan rows, const Terrain& terrain,
                              const Rules& rules) {
    std::vector<Columns> groups;
    for (; !tiles.empty(); tiles = tiles - groups.back()) {
        const Columns first{std::uint64_t{1} << std::countr_zero(tiles.bits)};
        groups.push_back(regionAround(terrain, rules, rows, row, first)[row - rows.begin]);
    }
    return groups;
}

Columns groupsTouching(const std::vector<Columns>& groups, Columns tiles) {
    Columns touching;
    for (const Columns group : groups) {
        touching = touching | ((group & tiles).empty() ? Columns() : group);
    }
    return touching;
}

/// Those of the groups of a last row that lead across the next chunk, perhaps by going to and fro.
Columns groupsLeadingOn(const std::vector<Columns>& groups, const Entrance& far) {
    Columns leading = groupsTouching(groups, far.onward);
    for (Columns before; !far.blind.empty() && before != leading;) {
        before = leading;
        leading = leading | groupsTouching(groups, groupsTouching(far.blind, leading));
    }
    return leading;
}

/// Equal only for equal edges, since no group is empty.
std::vector<std::uint64_t> likenessOf(Columns tiles, const std::vector<Columns>& groups,
                                      const std::vector<Columns>& more = {}) {
    std::vector<std::uint64_t> bits{tiles.bits};
    for (const std::vector<Columns>* list : {&groups, &more}) {
        std::ranges::transform(*list, std::back_inserter(bits), &Columns::bits);
        bits.push_back(0);
    }
    return bits;
}

void keepFirst(std::vector<std::size_t>& indices, std::size_t most) {
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    indices.resize(std::min(indices.size(), most));
}

} // namespace

Edges edgesOf(const Chunk& chunk, const Rules& rules) {
    const Terrain terrain = mostOpenRollOf(chunk);
    const RowSpan rows = terrain.rows();
    const Row last = rows.end - 1;
    const Columns start{std::uint64_t{1} << rules.startColumnOf(chunk.width())};
    const Columns onward =
        regionAround(terrain, rules, {0, rows.end + 1}, rows.end, Columns::upTo(chunk.width())).front();
    return {{onward, groupsOf(terrain[0].footholds - onward, 0, rows, terrain, rules)},
            {regionAround(terrain, rules, {-1, rows.end}, -1, start).back(),
             groupsOf(terrain[last].footholds, last, {-1, rows.end}, terrain, rules),
             groupsOf(terrain[last].footholds, last, {last, rows.end}, terrain, rules)}};
}

bool isWalled(const WayOut& near, const Entrance& far) {
    return (near.reached & far.onward).empty() && !near.reached.empty() && !far.onward.empty() &&
           (groupsLeadingOn(near.linked, far) & near.reached).empty();
}

Columns deadEndsOf(const WayOut& near, const Entrance& far) {
    const Columns dead = near.reached - groupsLeadingOn(near.runs, far);
    return dead.empty() || far.onward.empty() || isWalled(near, far) ? Columns() : dead;
}

EdgeIndex::EdgeIndex(const RunPlan& plan) {
    std::map<std::vector<std::uint64_t>, std::size_t> entrances;
    std::map<std::vector<std::uint64_t>, std::size_t> waysOut;
    for (std::size_t index = 0; index < plan.chunks.size(); ++index) {
        const auto& [in, out] = m_edges.emplace_back(edgesOf(plan.chunks[index].chunk, plan.rules()));
        m_likeEntrance.push_back(entrances.try_emplace(likenessOf(in.onward, in.blind), index).first->second);
        m_likeWayOut.push_back(
            waysOut.try_emplace(likenessOf(out.reached, out.linked, out.runs), index).first->second);
    }
}

std::vector<std::vector<std::size_t>> EdgeIndex::followersThat(const Test& test, const DrawMap& map,
                                                               std::size_t most) const {
    // One more, since a chunk may be among its own.
    const std::size_t kept = most + 1;
    std::vector<std::vector<std::size_t>> followers(m_edges.size());
    for (const Meeting& meeting : map.meetings) {
        std::map<std::size_t, std::vector<std::size_t>> byEntrance;
        for (const std::size_t far : meeting.after) {
            if (std::vector<std::size_t>& alike = byEntrance[m_likeEntrance[far]]; alike.size() < kept) {
                alike.push_back(far);
            }
        }
        std::map<std::size_t, std::vector<std::size_t>> byWayOut;
        for (const std::size_t near : meeting.before) {
            const auto [slot, isNew] = byWayOut.try_emplace(m_likeWayOut[near]);
            std::vector<std::size_t>& passing = slot->second;
            for (auto group = byEntrance.begin(); isNew && group != byEntrance.end() && passing.size() < kept;
                 ++group) {
                if (test(m_edges[near].wayOut, m_edges[group->first].entrance)) {
                    passing.insert(passing.end(), group->second.begin(), group->second.end());
                }
            }
            std::ranges::copy_if(passing, std::back_inserter(followers[near]),
                                 [&](std::size_t far) { return meeting.joins(near, far); });
            keepFirst(followers[near], most);
        }
    }
    return followers;
}

} // namespace lanesmith
