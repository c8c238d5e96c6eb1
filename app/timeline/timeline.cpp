#include "app/timeline/timeline.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/edit/lane_edits.h"

#include <QScopedValueRollback>

namespace lanesmith {

Timeline::Timeline(Document& document, Preview& preview) : m_document(document), m_preview(preview) {
    connect(this, &Timeline::viewChanged, this, &Timeline::playheadMoved);
    connect(preview.playhead(), &Playhead::moved, this, &Timeline::followPlayhead);
}

void Timeline::setWidth(double width) {
    m_width = std::max(width, 1.0);
    emit viewChanged();
}

double Timeline::xOf(Tick tick) const {
    return (static_cast<double>(tick.count()) - m_firstTick) / m_ticksPerPixel;
}

Tick Timeline::tickAt(double x) const {
    return Tick(std::llround(m_firstTick + x * m_ticksPerPixel));
}

double Timeline::playheadX() const {
    const Moment now = m_preview.now();
    return xOf(now.tick) + now.fraction / m_ticksPerPixel;
}

void Timeline::zoomBy(double factor, double x) {
    const double ticksPerPixel = std::clamp(m_ticksPerPixel / factor, 0.1, 60.0);
    m_firstTick += x * (m_ticksPerPixel - ticksPerPixel);
    m_ticksPerPixel = ticksPerPixel;
    emit viewChanged();
}

void Timeline::panBy(double pixels) {
    m_firstTick -= pixels * m_ticksPerPixel;
    emit viewChanged();
}

void Timeline::scrubTo(double x) {
    const QScopedValueRollback scrubbing(m_scrubbing, true);
    m_preview.playhead()->seek(tickAt(std::clamp(x, 0.0, m_width)));
}

void Timeline::loopBetween(double x, double otherX) {
    m_preview.playhead()->setLoop({tickAt(std::max(std::min(x, otherX), 0.0)), tickAt(std::max(x, otherX))});
}

void Timeline::toggleLoop() {
    if (m_preview.playhead()->isLooping()) {
        m_preview.playhead()->setLoop({});
    } else {
        constexpr double margin = 15;
        loopBetween(margin, m_width - margin);
    }
}

void Timeline::followPlayhead() {
    // Turning the page in the middle of a drag would pull the track from under the hand.
    const double x = playheadX();
    if ((x < 0 || x > m_width) && !m_scrubbing && !m_document.inGesture()) {
        constexpr double margin = 15;
        panBy(margin - x);
    } else {
        emit playheadMoved();
    }
}

bool Timeline::canDrag(int lane) const {
    return m_preview.showsChunk() && isMoving(m_preview.terrain()[lane].kind);
}

void Timeline::dragTracks(double pixels) {
    const Tick delay(std::llround(pixels * m_ticksPerPixel));
    Chunk edited = m_document.chunkBeforeGesture();
    for (const int index : m_document.selection().lanes) {
        Lane& lane = edited.lanes[index];
        lane = delayed(lane, rollLane(lane, edited.width(), m_preview.seed()), delay);
    }
    m_document.editChunk(tr("Drag Track"), std::move(edited));
}

QString Timeline::phaseText(int lane) const {
    const RolledLane& rolled = m_preview.terrain()[lane];
    const FieldSpec* spec = findField(rolled.kind, phaseFieldOf(rolled.kind));
    if (spec == nullptr) {
        return {};
    }
    return tr("%1 %2").arg(toQt(spec->label), amountText(spec->unit, rolled.values[spec->field]));
}

} // namespace lanesmith
