#include "core/solve/refuges.h"

#include "core/solve/moves.h"

namespace lanesmith {

Refuges::Refuges(const Course& course)
    : m_course(course), m_cooldown(course.rules.hopCooldown),
      m_field{Distance(0), oneTile * course.terrain.width()}, m_lowestRow(course.lowestRow()),
      m_rows(course.goal - m_lowestRow + 1), m_floorRow(m_lowestRow) {
    int places = 0;
    int next = nowhere;
    for (Row row = course.goal - 1; row >= m_lowestRow; --row) {
        const RolledLane& lane = course.terrain[row];
        RowFacts& facts = m_rows[row - m_lowestRow];
        facts.walkTo = next = lane.carries() ? nowhere : next;
        if (lane.isStill) {
            facts.first = next = places;
            places += course.terrain.width();
        }
    }
    // Going back for a fast log can beat walking, unless the way there and back is as long as any walk.
    Row walkingFrom = m_lowestRow;
    for (Row row = m_lowestRow; row < course.goal; ++row) {
        if (course.terrain[row].carries()) {
            walkingFrom = row + course.terrain.width() / 2 + 1;
        }
        if (row < walkingFrom) {
            m_rows[row - m_lowestRow].walkTo = nowhere;
        }
    }
    m_prospects.assign(places, eternity);
    m_cutOffs.assign(places, eternity);
}

void Refuges::noteArrival(Row row, int column, Tick ready) {
    const int first = m_rows[row - m_lowestRow].first;
    const Tick prospect = ready - m_cooldown * row;
    if (first == nowhere || prospect >= m_prospects[first + column]) {
        return;
    }
    const int width = m_course.terrain.width();
    const Columns open = m_course.terrain[row].footholds;
    const int stroll = m_course.rules.sideHops ? width : 0;
    const std::span prospects = std::span(m_prospects).subspan(first, width);
    for (const int side : {-1, 1}) {
        for (int to = column; open.contains(to) && std::abs(to - column) <= stroll; to += side) {
            prospects[to] = std::min(prospects[to], prospect + m_cooldown * std::abs(to - column));
        }
    }

    const std::span cutOffs = std::span(m_cutOffs).subspan(first, width);
    Tick latest = -eternity;
    for (int to = 0; to < width; ++to) {
        cutOffs[to] = latest = std::max(latest - m_cooldown, open.contains(to) ? prospects[to] : -eternity);
    }
    for (int to = width - 2; to >= 0; --to) {
        cutOffs[to] = std::max(cutOffs[to], cutOffs[to + 1] - m_cooldown);
    }
    if (const Tick worst = std::ranges::max(cutOffs); row >= m_floorRow && worst < eternity) {
        m_floorRow = row;
        m_floorProspect = worst;
    }
}

} // namespace lanesmith
