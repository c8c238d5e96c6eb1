#include "core/analysis/roll_proof.h"

#include "core/analysis/vetting.h"
#include "core/run/lane_rules.h"
#include "core/run/placed_chunk.h"

#include <algorithm>
#include <ranges>

namespace lanesmith {
namespace {

/// Its dice then decide only what is rolled for each police car.
Terrain withoutLooks(Terrain terrain) {
    for (Row row = 0; row < terrain.rows().end; ++row) {
        for (int index = 0; index < terrain[row].layerCount(); ++index) {
            RolledLayer& layer = terrain.at(row).layer(index);
            layer.dice = layer.slowest == layer.fastest ? 0 : layer.dice;
        }
    }
    return terrain;
}

bool hasSameLanes(const Terrain& one, const Terrain& other) {
    return std::ranges::all_of(std::views::iota(Row{0}, one.rows().end),
                               [&](Row row) { return one[row] == other[row]; });
}

} // namespace

std::optional<Flaw> misfitAmong(RowSpan rows, const Terrain& terrain, Flaw flaw) {
    for (; flaw.lane < rows.size(); ++flaw.lane) {
        const RolledLane& lane = terrain[rows.begin + flaw.lane];
        if (lane.tileEdgeAt(worldLoop) != lane.tileEdgeAt(Tick(0))) {
            flaw.kind = Flaw::Kind::BeltSpeed;
            return flaw;
        }
        for (int index = 0; index < lane.layerCount(); ++index) {
            if (const RolledLayer& layer = lane.layer(index);
                layer.emissionCount > 0 && layer.period > worldLoop) {
                flaw.kind = Flaw::Kind::LongPeriod;
                flaw.part.layer = index;
                return flaw;
            }
        }
    }
    return std::nullopt;
}

void append(const std::optional<Flaw>& flaw, Answer& answer) {
    if (flaw) {
        answer.insert(answer.end(),
                      {flaw->lane, flaw->part.layer, flaw->column, flaw->tick.count(),
                       static_cast<std::int64_t>(flaw->seed), static_cast<std::int64_t>(flaw->kind)});
    }
    answer.push_back(flaw ? 1 : 0);
}

std::optional<Flaw> takeFlaw(Answer& answer) {
    const auto take = [&] {
        const std::int64_t last = answer.back();
        answer.pop_back();
        return last;
    };
    if (take() == 0) {
        return std::nullopt;
    }
    return Flaw{static_cast<Flaw::Kind>(take()), static_cast<Seed>(take()),  Tick(take()),
                static_cast<int>(take()),        {static_cast<int>(take())}, static_cast<int>(take())};
}

RollProver::RollProver(const Chunk& chunk, const Scenario& scenario, const Rules& rules, Ends ends,
                       std::stop_token stop)
    : m_chunk(chunk), m_scenario(scenario), m_rules(rules), m_ends(ends),
      m_slack(slackForWindow(minWindowOf(scenario, rules))), m_stop(std::move(stop)) {}

Question RollProver::question(std::string_view topic) const {
    Question question(topic);
    question.with(m_chunk).with(m_rules).with(m_scenario.rules).with(m_scenario.loops());
    question.with(m_slack.count())
        .with(std::to_string(m_ends.entrance.bits))
        .with(std::to_string(m_ends.gate.bits));
    return question;
}

Terrain RollProver::terrainOf(Seed seed) const {
    Terrain terrain(m_chunk.width(), 0, m_scenario.loops());
    terrain.reserve(m_chunk.lanes.size() + 1);
    appendCopy(terrain, m_scenario, m_chunk, seed);
    Lane gate;
    gate.columns = Columns::upTo(m_chunk.width()) - m_ends.gate;
    terrain.appendRolled(gate, seed);
    return terrain;
}

Passage RollProver::passageOf(const Terrain& terrain) const {
    return passageToGoOn(terrain, m_rules, m_slack, m_stop);
}

int RollProver::usualColumnOf(const Terrain& terrain) const {
    const int start = m_rules.startColumnOf(terrain.width());
    const Columns open = openColumnsOf(terrain[0]);
    return open.empty() ? start : open.nearestTo(start);
}

std::optional<Flaw> RollProver::flawWithoutSearch(const Terrain& terrain, Flaw flaw) const {
    const auto as = [&](Flaw::Kind kind) {
        flaw.kind = kind;
        return flaw;
    };
    RuledLanes lanes;
    applyRules(m_scenario.rules, m_chunk, flaw.seed, lanes);
    if (const std::optional<Fault> fault = faultFromRules(lanes)) {
        flaw.lane = fault->lane;
        return as(Flaw::Kind::RuleFault);
    }
    if (!paceToGoOn(m_rules, m_slack)) {
        return as(Flaw::Kind::NoPace);
    }
    if (!isRestRow(terrain[0])) {
        return as(Flaw::Kind::NoRestRow);
    }
    if (m_ends.gate.empty()) {
        return as(Flaw::Kind::NoGate);
    }
    if (const Columns shut = m_ends.entrance - openColumnsOf(terrain[0]); !shut.empty()) {
        flaw.column = shut.nearestTo(flaw.column);
        return as(Flaw::Kind::ShutEntrance);
    }
    return misfitAmong({0, m_chunk.laneCount()}, terrain, flaw);
}

std::optional<Flaw> RollProver::flawOf(Seed seed, TickSpan ticks, std::optional<int> column) {
    Terrain terrain = withoutLooks(terrainOf(seed));
    const Flaw found{.seed = seed, .tick = ticks.begin, .column = column.value_or(usualColumnOf(terrain))};
    if (const std::optional<Flaw> flaw = flawWithoutSearch(terrain, found)) {
        return flaw;
    }
    const Entries entries{column ? Columns::only(*column) : openColumnsOf(terrain[0]), ticks};
    if (!m_last || m_last->entries != entries || !hasSameLanes(m_last->terrain, terrain)) {
        const std::optional<Entry> unserved = firstUnserved(passageOf(terrain), entries, m_slack);
        m_last = {std::move(terrain), entries, unserved};
    }
    const std::optional<Entry>& unserved = m_last->unserved;
    return unserved ? std::optional(Flaw{Flaw::Kind::Unserved, seed, unserved->tick, *unserved->column})
                    : std::nullopt;
}

Chunk safeRowsOf(const RunPlan& plan) {
    return {.statedWidth = plan.width, .lanes = std::vector<Lane>(plan.scenario.safeRows)};
}

} // namespace lanesmith
