#include "app/replays/attempt_view.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/run/replay.h"
#include "core/run/stream_over.h"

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

void AttemptView::showCrossing(const std::string& chunkId, const Attempt& attempt) {
    m_chunkId = chunkId;
    m_crossing = attempt;
    // Once an edit has taken away what ended it, it should be seen to stay alive for a moment.
    m_crossing->outcome.tick += attempt.outcome.death ? Tick(ticksPerSecond / 2) : Tick(0);
    m_preview.setSeed(attempt.seed);
}

void AttemptView::showReplay(const SharedPlan& plan, const Attempt& attempt, const QString& title,
                             const QString& note) {
    if (!std::exchange(m_showsReplay, false)) {
        m_designersColumn = m_preview.column();
    }
    m_preview.showGuest(worldOf(plan, attempt));
    m_showsReplay = true;
    m_title = title;
    m_note = note;
    simulate(plan, attempt);
    m_preview.playhead()->seek(attempt.firstTick());
    emit trackChanged();
}

void AttemptView::offerRun(const SharedPlan& plan, const Attempt& attempt, const QString& title) {
    m_showLastRun = [=, this] { showReplay(plan, attempt, title, {}); };
    emit changed();
}

void AttemptView::showLastRun() {
    if (m_showLastRun) {
        m_showLastRun();
    }
}

void AttemptView::dismiss() {
    if (m_showsReplay) {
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
    const Row row = m_track.back().row;
    if (m_outcome.finished) {
        return (m_showsReplay ? tr("%1: finished at %2") : tr("%1: crossed at %2")).arg(m_title, when);
    }
    const QString how = m_outcome.death ? toQt(headlineOf(m_outcome)).toLower() : tr("still alive");
    const QString where =
        row < 0 ? tr("before the chunk") : (m_showsReplay ? tr("on row %1") : tr("on lane %1")).arg(row);
    return tr("%1: %2 %3 at %4").arg(m_title, how, where, when);
}

void AttemptView::followPreview() {
    if (m_showsReplay && m_preview.showsGuest()) {
        return;
    }
    if (std::exchange(m_showsReplay, false)) {
        m_preview.setColumn(m_designersColumn);
    }
    m_note.clear();
    m_track.clear();
    m_pickedUp.clear();
    if (m_crossing && m_preview.showsChunk() && m_document.selection().chunk == m_chunkId) {
        m_title = tr("Your attempt");
        m_crossing->seed = m_preview.seed();
        simulate(m_preview.stream().plan(), *m_crossing);
    } else {
        emit changed();
        emit m_preview.looksChanged();
    }
}

void AttemptView::followPlayhead() {
    if (!isShown() || !m_showsReplay) {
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
    figure.ghost = !m_showsReplay;
    if (m_showsReplay) {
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
