#pragma once

#include "core/analysis/roll_proof.h"
#include "core/run/run.h"

#include <QByteArray>

namespace lanesmith::testing {

/// A player of a proven scenario who never searches, but follows the legs that proved each roll, as clumsily
/// as the proof allows.
class Follower {
public:
    Follower(const SharedPlan& plan, Seed seed);

    /// To the next rest row. Gives the part of the promise that was broken; empty if none.
    [[nodiscard]] QByteArray crossChunk();
    /// Until the line is just `scroll_start` behind.
    void dawdle();

    [[nodiscard]] const Run& run() const { return m_run; }
    [[nodiscard]] bool hasEnded() const;

private:
    /// Null for the safe rows.
    [[nodiscard]] RollProver proverOf(const PlacedChunk* placed) const;

    Run m_run;
    Gates m_gates;
    Chunk m_safeRows;
    Scenario m_unruled;
    std::map<std::pair<const PlannedChunk*, Seed>, std::vector<Leg>> m_legs;
};

} // namespace lanesmith::testing
