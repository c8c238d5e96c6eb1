#include "core/study/played_run.h"

#include "core/run/recorder.h"
#include "core/run/replay.h"
#include "core/run/simulation_hash.h"

namespace lanesmith {
namespace {

/// Is shown a run at its start and after each tick.
class Tracer {
public:
    explicit Tracer(PlayedRun& played) : m_played(played) {}

    void follow(const Run& run) {
        const Player& player = run.player();
        const bool isOut = player.death || run.isBetweenTrips();
        if (!m_alive && !isOut) {
            beginLife(player);
        }
        if (m_alive && player.row >= m_played.lives.back().reached.end) {
            advance(run);
        }
        if (isOut) {
            endLife(run);
        }
    }

    void endLife(const Run& run) {
        if (!std::exchange(m_alive, false)) {
            return;
        }
        const Player& player = run.player();
        Life& life = m_played.lives.back();
        if (player.death) {
            life.fall = {player.tick, player.row, columnOf(run), *player.death, std::string(run.killer())};
        }
        for (Visit& visit : std::span(m_played.visits).subspan(m_firstVisit)) {
            const RowSpan rows = visit.placed.rows;
            visit.lanesReached = {std::max(rows.begin, life.reached.begin) - rows.begin,
                                  std::min(rows.end, life.reached.end) - rows.begin};
            visit.during.end = std::min(visit.during.end, player.tick + oneTick);
            visit.fall = rows.contains(player.row) ? life.fall : std::nullopt;
            visit.crossed = !visit.fall && (life.reached.end > rows.end || run.isFinished());
        }
    }

private:
    /// Whoever is carried away dies beside the field.
    static int columnOf(const Run& run) {
        return std::clamp(columnAt(run.player().x), 0, run.plan().width - 1);
    }

    void beginLife(const Player& player) {
        m_alive = true;
        m_played.lives.push_back({.reached = {player.row, player.row}});
        m_firstVisit = m_played.visits.size();
        m_ready.reset();
    }

    void advance(const Run& run) {
        const Player& player = run.player();
        const bool byOneRow = std::exchange(m_played.lives.back().reached.end, player.row + 1) == player.row;
        const std::span visits = std::span(m_played.visits).subspan(m_firstVisit);
        if (visits.empty() || player.row >= visits.back().placed.rows.end) {
            if (!visits.empty()) {
                visits.back().during.end = std::min(visits.back().during.end, player.tick + oneTick);
            }
            if (const PlacedChunk* placed = run.stream().chunkAt(player.row)) {
                m_played.visits.push_back(
                    {*placed, byOneRow ? m_ready : std::nullopt, {player.tick, eternity}});
            }
        }
        m_ready = {player.nextHop, columnOf(run)};
    }

    PlayedRun& m_played;
    bool m_alive = false;
    std::size_t m_firstVisit = 0; ///< Of this life.
    std::optional<Entry> m_ready; ///< On the furthest row.
};

} // namespace

std::string PlayedRun::headlineOf(const Fall& fall) const {
    return lanesmith::headlineOf({.death = fall.cause, .killer = fall.killer}, plan->settings.catalogue);
}

Outcome PlayedRun::retrace() {
    Run run(plan, attempt.seed, attempt.start);
    if (attempt.rewound) {
        playOn(run, attempt);
        return outcomeOf(run);
    }
    Tracer tracer(*this);
    tracer.follow(run);
    playOn(run, attempt, [&](const Run& now) { tracer.follow(now); });
    tracer.endLife(run);
    return outcomeOf(run);
}

std::uint64_t designHash(const Project& project, const std::string& scenarioId) {
    return simulationHash(*planRun(project, project.scenarios.at(scenarioId)));
}

} // namespace lanesmith
