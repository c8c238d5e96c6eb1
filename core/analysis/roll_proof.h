#pragma once

#include "core/analysis/gates.h"
#include "core/analysis/memo.h"
#include "core/proof/cover.h"

namespace lanesmith {

/// Why one roll of a chunk cannot be proven fair, and where to see that.
struct Flaw {
    enum class Kind {
        RuleFault, ///< The scenario's rules give a lane a fault.
        NoPace,    ///< The scroll rules leave no room to win back the lead.
        NoRestRow,
        NoGate,
        ShutEntrance, ///< The roll blocks a column that the chunks before it rely on.
        LongPeriod,
        BeltSpeed,
        Unserved, ///< There is no route from the entry.
    };

    Kind kind = Kind::Unserved;
    Seed seed = 0;
    Tick tick;
    int column = 0;
    PartIndex part;
    int lane = 0;

    bool operator==(const Flaw&) const = default;
};

/// The first lane of `rows` that does not fit the loop. `flaw` gives all else, and lanes count from the first
/// row.
[[nodiscard]] std::optional<Flaw> misfitAmong(RowSpan rows, const Terrain& terrain, Flaw flaw = {});

void append(const std::optional<Flaw>& flaw, Answer& answer);
/// From the end of an answer, to which it was appended.
[[nodiscard]] std::optional<Flaw> takeFlaw(Answer& answer);

/// Proves rolls of one chunk in one scenario. It refers to them both, and to the rules.
/// The chunk must be free of faults.
class RollProver {
public:
    RollProver(const Chunk& chunk, const Scenario& scenario, const Rules& rules, Ends ends,
               std::stop_token stop = {});

    [[nodiscard]] const Chunk& chunk() const { return m_chunk; }
    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] Ends ends() const { return m_ends; }
    /// How early or late each hop may be.
    [[nodiscard]] Tick slack() const { return m_slack; }
    /// With all that its answers depend on.
    [[nodiscard]] Question question(std::string_view topic) const;

    /// The roll as the scenario serves it, from row 0, and after it a row that is open just at the gate.
    [[nodiscard]] Terrain terrainOf(Seed seed) const;
    /// Through such a terrain. The rules must not have the flaw `NoPace`.
    [[nodiscard]] Passage passageOf(const Terrain& terrain) const;
    /// The open column of its first row that is nearest to the starting one.
    [[nodiscard]] int usualColumnOf(const Terrain& terrain) const;

    /// Nothing if every entry of those ticks is served: in that column, or else in all that are open.
    [[nodiscard]] std::optional<Flaw> flawOf(Seed seed, TickSpan ticks = {Tick(0), worldLoop},
                                             std::optional<int> column = {});

private:
    [[nodiscard]] std::optional<Flaw> flawWithoutSearch(const Terrain& terrain, Flaw flaw) const;

    const Chunk& m_chunk;
    const Scenario& m_scenario;
    const Rules& m_rules;
    Ends m_ends;
    Tick m_slack;
    std::stop_token m_stop;

    /// The last search, since the rolls of a chunk without ranges differ only in their looks.
    struct Searched {
        Terrain terrain;
        Entries entries;
        std::optional<Entry> unserved;
    };
    std::optional<Searched> m_last;
};

/// The safe rows of a scenario, which are proven as a chunk.
[[nodiscard]] Chunk safeRowsOf(const RunPlan& plan);

} // namespace lanesmith
