#pragma once

#include "core/solve/course.h"

namespace lanesmith {

/// The rows on which nothing moves, switches or kills. Every route crosses each of them, and whoever gets
/// there later can do no better than those who wait there. Dropping such latecomers keeps a search's cost in
/// step with its length.
class Refuges {
public:
    explicit Refuges(const Course& course);

    /// Someone has hopped onto `row` from another, and may hop again at `ready`.
    void noteArrival(Row row, int column, Tick ready);

    /// Whether someone who hops at `tick` or later would find every place of a refuge ahead already taken.
    [[nodiscard]] bool isTooLate(Row row, Distance x, Tick tick) const {
        const RowFacts& facts = m_rows[row - m_lowestRow];
        const Tick prospect = tick - m_cooldown * row;
        return (row < m_floorRow && prospect >= m_floorProspect) ||
               (facts.walkTo != nowhere && m_field.contains(x) &&
                prospect >= m_cutOffs[facts.walkTo + columnAt(x)]);
    }

private:
    static constexpr int nowhere = -1;

    struct RowFacts {
        int first = nowhere;  ///< Of a refuge, the index of its column 0 in the tables.
        int walkTo = nowhere; ///< The `first` of the next refuge, unless a log could help to get there.
    };

    const Course& m_course;
    Tick m_cooldown;
    Extent m_field;
    Row m_lowestRow;
    std::vector<RowFacts> m_rows;
    // A prospect is a tick less the cooldowns of a dash from row 0, so those of different rows compare.
    std::vector<Tick> m_prospects; ///< The best known for each place of a refuge, side hops included.
    std::vector<Tick> m_cutOffs;   ///< For each column, the least that betters none of those by walking.
    Row m_floorRow;                ///< The highest refuge that has been reached all over.
    Tick m_floorProspect;          ///< The worst of its places.
};

} // namespace lanesmith
