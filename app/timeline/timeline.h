#pragma once

#include "app/editor/preview.h"
#include "app/timeline/track_list.h"
#include "app/timeline/track_marks.h"

namespace lanesmith {

/// Which stretch of time the timeline shows. Places along it are in pixels.
class Timeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the timeline")
    Q_PROPERTY(lanesmith::TrackList* tracks READ tracks CONSTANT)
    Q_PROPERTY(double width READ width WRITE setWidth NOTIFY viewChanged)
    Q_PROPERTY(double playheadX READ playheadX NOTIFY playheadMoved)

public:
    Timeline(Document& document, Preview& preview);

    [[nodiscard]] Preview& preview() const { return m_preview; }
    [[nodiscard]] const Document& document() const { return m_document; }

    [[nodiscard]] TrackList* tracks() { return &m_tracks; }
    [[nodiscard]] const std::vector<Strip>& stripsOn(Row row) const { return m_tracks.stripsOn(row); }
    [[nodiscard]] double width() const { return m_width; }
    void setWidth(double width);
    [[nodiscard]] double ticksPerPixel() const { return m_ticksPerPixel; }
    [[nodiscard]] TickSpan visible() const { return {tickAt(0) - oneTick, tickAt(m_width) + oneTick}; }
    [[nodiscard]] double xOf(Tick tick) const;
    [[nodiscard]] Tick tickAt(double x) const;
    [[nodiscard]] double playheadX() const;
    /// The shortest round time whose labels have room on the ruler.
    [[nodiscard]] Tick rulerStep() const;
    [[nodiscard]] Tick gridStep() const { return rulerStep() / 5; }

    /// Keeps the tick at `x` where it is.
    Q_INVOKABLE void zoomBy(double factor, double x);
    Q_INVOKABLE void panBy(double pixels);
    Q_INVOKABLE void scrubTo(double x);
    Q_INVOKABLE void loopBetween(double x, double otherX);
    /// Loops over what is in view, or stops looping.
    Q_INVOKABLE void toggleLoop();

    /// Whether the lane is selected alone. Only then can its grips and its objects be moved.
    [[nodiscard]] bool isInHand(int lane) const { return m_document.selection().lanes == LaneSet{lane}; }
    /// None if they would be too close together to tell apart.
    [[nodiscard]] std::vector<Grip> gripsOn(int lane, const Strip& strip) const;

signals:
    void viewChanged();
    void playheadMoved();

private:
    void followPlayhead();

    Document& m_document;
    Preview& m_preview;
    TrackList m_tracks{m_document, m_preview};
    double m_width = 1;
    double m_firstTick = -60;
    double m_ticksPerPixel = 4;
    bool m_scrubbing = false;
};

} // namespace lanesmith
