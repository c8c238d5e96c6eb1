#include "app/fairness/live_crossing.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/analysis/obstacle_text.h"
#include "core/world/crossing.h"

namespace lanesmith {
namespace {

LiveCrossing::Answer answerFor(const Terrain& terrain, const Rules& rules, const Entry& entry,
                               const std::stop_token& stop) {
    Solution solution = solve(terrain, rules, entry, stop);
    const Player start =
        startPlayer({entry.tick, terrain.rows().begin - 1, entry.column, ScrollLine::State::Removed},
                    terrain.width(), rules);
    Track safest = trackOf(start, terrain, rules, solution.advised.route);
    Track fastest = trackOf(start, terrain, rules, solution.route);
    return {std::move(solution), std::move(safest), std::move(fastest)};
}

} // namespace

LiveCrossing::LiveCrossing(Document& document, Preview& preview) : m_document(document), m_preview(preview) {
    for (QTimer* timer : {&m_pace, &m_patience}) {
        timer->setSingleShot(true);
        timer->setInterval(250);
    }
    connect(&m_pace, &QTimer::timeout, this, &LiveCrossing::solveAgain);
    connect(&m_patience, &QTimer::timeout, this, &LiveCrossing::solved);
    // Rolling announces the column too.
    connect(&preview, &Preview::columnChanged, this, &LiveCrossing::followChunk);
    connect(preview.playhead(), &Playhead::moved, this, &LiveCrossing::followPlayhead);
    connect(this, &LiveCrossing::solved, &preview, &Stage::looksChanged);
    connect(this, &LiveCrossing::watchingChanged, &preview, &Stage::looksChanged);
    preview.decorate([this](Overlay& overlay) { decorate(overlay); });
    followChunk();
}

Entry LiveCrossing::entry() const {
    return {m_watchedFrom.value_or(m_preview.now().tick), m_preview.column()};
}

void LiveCrossing::followChunk() {
    const std::vector<Fault>& faults = m_preview.faults();
    m_fault = faults.empty() || !m_preview.showsChunk() ? std::nullopt : std::optional(faults.front());
    const std::string id = m_preview.showsChunk() ? m_document.selection().chunk : "";
    if (std::exchange(m_chunkId, id) != id || m_fault) {
        show(std::nullopt);
    }
    solveAgain();
}

void LiveCrossing::followPlayhead() {
    const Playhead& playhead = *m_preview.playhead();
    if (isWatching()) {
        constexpr Tick bow{ticksPerSecond / 2};
        if (playhead.isPlaying() && playhead.now().tick > track().back().tick + bow) {
            setWatching(false);
        }
    } else if (!playhead.isPlaying()) {
        solveAgain();
    } else if (isSettled()) {
        m_pace.start();
    }
}

void LiveCrossing::solveAgain() {
    m_pace.stop();
    if (m_chunkId.empty() || m_fault) {
        m_job.cancel();
        return;
    }
    if (!m_job.isRunning()) {
        m_patience.start();
    }
    m_job.start(
        [terrain = m_preview.terrain(), plan = m_preview.stream().plan(),
         from = entry()](const std::stop_token& stop) {
            Answer answer = answerFor(terrain, plan->rules(), from, stop);
            if (const std::optional<Obstacle>& obstacle = answer.solution.obstacle) {
                answer.obstacleText = obstacleText(*obstacle, plan->chunks.front().chunk);
            }
            return answer;
        },
        [this](Answer answer) { show(std::move(answer)); });
}

void LiveCrossing::show(std::optional<Answer> answer) {
    m_patience.stop();
    m_answer = std::move(answer);
    if (!isCrossable() && std::exchange(m_watchedFrom, std::nullopt)) {
        emit watchingChanged();
    }
    emit solved();
}

void LiveCrossing::decorate(Overlay& overlay) const {
    if (!isCrossable()) {
        return;
    }
    if (isWatching()) {
        overlay.figures = {figureOn(track(), m_preview.terrain(), m_preview.rules(), m_preview.now())};
    }
    if (m_showsRoute) {
        overlay.trail = &track();
    }
}

Grade::Level LiveCrossing::grade() const {
    if (m_answer) {
        return Grade::of(m_answer->solution, m_document.chunkRules());
    }
    return m_fault ? Grade::Error : Grade::Unknown;
}

QString LiveCrossing::verdictText() const {
    if (!m_answer) {
        return m_fault ? tr("Lane %1 is in error").arg(m_fault->lane) : tr("Solving…");
    }
    if (isCrossable()) {
        return grade() == Grade::Good ? tr("Crossable") : tr("Tight");
    }
    if (m_answer->solution.verdict == Verdict::Refuted) {
        return tr("Internal error");
    }
    return m_answer->solution.obstacle ? tr("Impossible") : tr("Unproven");
}

QString LiveCrossing::explanation() const {
    if (!m_answer) {
        return m_fault ? toQt(m_fault->cause) : QString();
    }
    if (isCrossable()) {
        return tr("From the playhead, with this seed and column, a route crosses the chunk. Its window is %1 "
                  "the "
                  "project's minimum of %2 ms.")
            .arg(grade() == Grade::Good ? tr("at least") : tr("below"))
            .arg(m_document.chunkRules().minWindowMs);
    }
    if (m_answer->solution.verdict == Verdict::Refuted) {
        return toQt(std::string(refutedText));
    }
    const std::optional<Obstacle>& obstacle = m_answer->solution.obstacle;
    return obstacle ? toQt(m_answer->obstacleText)
                    : tr("Every route found loses to the scroll line as it catches up.");
}

QString LiveCrossing::timeText() const {
    return isCrossable() ? secondsText(m_answer->solution.ticks) : QString();
}

QString LiveCrossing::windowText() const {
    return isCrossable() ? lanesmith::windowText(m_answer->solution) : QString();
}

void LiveCrossing::setShowsRoute(bool shows) {
    m_showsRoute = shows;
    emit solved();
}

void LiveCrossing::setShowsFastest(bool shows) {
    m_showsFastest = shows;
    emit solved();
}

void LiveCrossing::setWatching(bool watching) {
    Playhead& playhead = *m_preview.playhead();
    if (watching && isCrossable()) {
        m_watchedFrom = entry().tick;
        solveAgain();
        playhead.setLoop({});
        playhead.setPlaying(true);
    } else if (const std::optional<Tick> from = std::exchange(m_watchedFrom, std::nullopt)) {
        playhead.setPlaying(false);
        playhead.seek(*from);
    }
    emit watchingChanged();
}

void LiveCrossing::goTo(std::optional<Seed> seed, std::optional<Tick> tick, std::optional<int> column) {
    setWatching(false);
    if (seed) {
        m_preview.setSeed(*seed);
    }
    if (column) {
        m_preview.setColumn(*column);
    }
    if (tick) {
        m_preview.playhead()->setPlaying(false);
        m_preview.playhead()->seek(*tick);
    }
}

} // namespace lanesmith
