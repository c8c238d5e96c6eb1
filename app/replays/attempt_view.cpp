#include "app/replays/attempt_view.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/run/replay.h"
#include "core/run/stream_over.h"
#include "core/study/excerpt.h"

namespace lanesmith {
namespace {

/// All that the attempt passed through, and what lay in view beyond its end.
Stream worldOf(const SharedPlan& plan, const Attempt& attempt) {
    const Row first = attempt.start ? attempt.start->row : 0;
    const Row inView = plan->rules().viewDepth.count() / oneTile.count();
    return streamOver({first, first + attempt.outcome.score + inView}, plan, attempt.seed);
}

} // namespace

AttemptView::AttemptView(Document& document, Preview& preview) : m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &AttemptView::followPreview);
    connect(preview.playhead(), &Playhead::moved, this, &AttemptView::followPlayhead);
    preview.decorate([this](Overlay& overlay) { decorate(overlay); });
}

void AttemptView::showCrossing(const std::string& chunkId, const Attempt& attempt, const QString& title,
                               const QString& note) {
    m_crossing = {chunkId, attempt, title, note};
    // Once an edit has taken away what ended it, it should be seen to stay alive for a moment.
    m_crossing->attempt.outcome.tick += attempt.outcome.death ? Tick(ticksPerSecond / 2) : Tick(0);
    m_preview.setSeed(attempt.seed);
}

void AttemptView::showReplay(ShownRun run) {
    if (!std::exchange(m_replay, std::nullopt)) {
        m_designersColumn = m_preview.column();
    }
    m_preview.showGuest(worldOf(run.plan, run.attempt));
    m_replay = std::move(run);
    m_title = m_replay->title;
    m_note = toQt(m_replay->note);
    simulate(m_replay->plan, m_replay->attempt);
    m_preview.playhead()->seek(m_replay->attempt.firstTick());
    emit trackChanged();
}

void AttemptView::showMoment(ShownRun run, Tick tick) {
    const std::optional<Excerpt> excerpt = excerptOf(run.plan, run.attempt, tick);
    const std::string id = excerpt && !run.chunkAlone ? excerpt->source->id : run.id;
    const auto& chunks = m_document.project().chunks;
    if (excerpt && chunks.contains(id) && chunks.at(id).width() == run.plan->width) {
        m_document.select({.chunk = id});
        run.chunkAlone ? m_preview.showAsSampledAt(tick)
                       : m_preview.showAsServedBy(run.id, excerpt->source->stage);
        const QString title = !excerpt->unseen ? run.title
                              : excerpt->unseen == Death::OutOfTime
                                  ? tr("%1, without the clock").arg(run.title)
                                  : tr("%1, without the scroll line").arg(run.title);
        showCrossing(id, excerpt->attempt, title, toQt(run.note));
        const Footprint& print = m_track[indexAt(m_track, tick)];
        m_preview.setColumn(columnAt(print.xAt(tick)));
        if (print.row >= 0 && print.row < m_document.chunk().laneCount()) {
            m_document.selectLanes({static_cast<int>(print.row)});
        }
    } else {
        showReplay(std::move(run));
    }
    m_preview.playhead()->setPlaying(false);
    // The timeline follows the playhead, and should show what led up to it.
    m_preview.playhead()->seek(std::max(m_track.front().tick, tick - Tick(8 * ticksPerSecond)));
    m_preview.playhead()->seek(tick);
    emit momentShown();
}

void AttemptView::openChunk() {
    if (canOpenChunk()) {
        showMoment(*m_replay, tickToOpen());
    }
}

bool AttemptView::canOpenChunk() const {
    const PlacedChunk* placed = m_replay ? chunkAt(tickToOpen()) : nullptr;
    return placed != nullptr &&
           m_document.project().chunks.contains(m_replay->chunkAlone ? m_replay->id : placed->source->id);
}

Tick AttemptView::tickToOpen() const {
    const Tick now = std::clamp(m_preview.now().tick, m_track.front().tick, m_outcome.tick);
    return chunkAt(now) != nullptr ? now : m_outcome.tick;
}

const PlacedChunk* AttemptView::chunkAt(Tick tick) const {
    return m_preview.stream().chunkAt(m_track[indexAt(m_track, tick)].row);
}

void AttemptView::offerRun(ShownRun run) {
    m_lastRun = std::move(run);
    emit changed();
}

void AttemptView::showLastRun() {
    if (m_lastRun) {
        showReplay(*m_lastRun);
    }
}

void AttemptView::dismiss() {
    if (m_replay) {
        m_preview.dismissGuest();
    } else {
        m_crossing.reset();
        followPreview();
    }
}

void AttemptView::seekToEnd() {
    m_preview.playhead()->setPlaying(false);
    m_preview.playhead()->seek(m_outcome.tick);
}

QString AttemptView::caption() const {
    if (!isShown()) {
        return {};
    }
    const QString when = secondsText(m_outcome.tick);
    if (m_outcome.finished) {
        return (m_replay ? tr("%1: finished at %2") : tr("%1: crossed at %2")).arg(m_title, when);
    }
    const QString how = m_outcome.death ? toQt(headlineOf(m_outcome)).toLower() : tr("still alive");
    return tr("%1: %2 %3 at %4").arg(m_title, how, placeText(), when);
}

QString AttemptView::placeText() const {
    const Row row = m_track.back().row;
    if (!m_replay || m_replay->chunkAlone) {
        return row < 0 ? tr("before the chunk") : tr("on lane %1").arg(row);
    }
    const PlacedChunk* placed = chunkAt(m_outcome.tick);
    if (placed == nullptr) {
        return tr("on row %1").arg(row);
    }
    const PlannedChunk& planned = *placed->source;
    return tr("on row %1, lane %2 of “%3”,")
        .arg(row)
        .arg(row - placed->rows.begin)
        .arg(toQt(planned.chunk.name.empty() ? planned.id : planned.chunk.name).simplified());
}

void AttemptView::followPreview() {
    if (m_replay && m_preview.showsGuest()) {
        return;
    }
    if (std::exchange(m_replay, std::nullopt)) {
        m_preview.setColumn(m_designersColumn);
        emit trackChanged();
    }
    m_note.clear();
    m_track.clear();
    m_pickedUp.clear();
    if (m_crossing && m_preview.showsChunk() && m_document.selection().chunk == m_crossing->chunkId) {
        m_title = m_crossing->title;
        m_note = m_crossing->note;
        m_crossing->attempt.seed = m_preview.seed();
        simulate(m_preview.stream().plan(), m_crossing->attempt);
    } else {
        emit changed();
        emit m_preview.looksChanged();
    }
}

void AttemptView::followPlayhead() {
    if (!isShown() || !m_replay) {
        return;
    }
    // The timeline's bars are for one column, which should be the one that the player is in.
    const Footprint& landing = m_track[indexAt(m_track, m_preview.now().tick)];
    if (const int column = columnAt(landing.x); column != m_preview.column()) {
        m_preview.setColumn(column);
    }
    const RowSpan rows = m_preview.terrain().rows();
    const auto index = static_cast<int>(std::max<Row>(rows.end - 1 - std::max(landing.row, rows.begin), 0));
    if (std::exchange(m_trackIndex, index) != index) {
        emit trackChanged();
    }
}

void AttemptView::simulate(const SharedPlan& plan, const Attempt& attempt) {
    Play play(plan, attempt);
    m_pickedUp.clear();
    play.advanceTo({attempt.outcome.tick}, [&](const RunEvent& event) { notePickup(event, m_pickedUp); });
    m_track = play.recorder().track();
    m_outcome = outcomeOf(play.run());
    emit changed();
    emit m_preview.looksChanged();
}

void AttemptView::decorate(Overlay& overlay) const {
    if (!isShown()) {
        return;
    }
    Figure figure = figureOn(m_track, m_preview.terrain(), m_preview.rules(), m_preview.now(), m_outcome);
    figure.ghost = !m_replay;
    if (m_replay) {
        constexpr double rowsInView = 10;
        overlay.framing = {figure.row + 1, rowsInView};
        overlay.figures.clear();
        overlay.litRows.reset();
        overlay.finishRow.reset();
        overlay.pickedUp = &m_pickedUp;
    }
    overlay.figures.push_back(figure);
}

} // namespace lanesmith
