#pragma once

#include "app/timeline/timeline.h"

#include <QFont>
#include <QPointer>
#include <QQuickPaintedItem>

namespace lanesmith {

/// Paints the timeline's ruler and tracks. The playhead is a separate item, so playing repaints nothing here.
class TimelineCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Timeline* timeline READ timeline WRITE setTimeline NOTIFY changed REQUIRED)
    Q_PROPERTY(double rulerHeight MEMBER m_rulerHeight NOTIFY changed)
    Q_PROPERTY(double trackHeight MEMBER m_trackHeight NOTIFY changed)
    Q_PROPERTY(double stripHeight MEMBER m_stripHeight NOTIFY changed)
    Q_PROPERTY(double scrollY MEMBER m_scrollY NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor textColour MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QColor lineColour MEMBER m_line NOTIFY changed)
    Q_PROPERTY(QColor accentColour MEMBER m_accent NOTIFY changed)
    Q_PROPERTY(QColor warningColour MEMBER m_warning NOTIFY changed)

public:
    explicit TimelineCanvas(QQuickItem* parent = nullptr);

    [[nodiscard]] Timeline* timeline() const { return m_timeline; }
    void setTimeline(Timeline* timeline);
    void paint(QPainter* painter) override;

    /// The lane whose track is at `y`, or -1.
    Q_INVOKABLE int laneAt(double y) const;
    /// Which strip of that lane's track is there.
    Q_INVOKABLE int stripAt(double y) const;
    /// The whole width of the first strip of a row's track, or of another. The furthest row is at the top.
    [[nodiscard]] QRectF trackOf(Row row, int strip = 0) const;

signals:
    void changed();

private:
    [[nodiscard]] QRectF barOf(TickSpan ticks, const QRectF& track) const;
    void paintRuler(QPainter& painter) const;
    void paintStrip(QPainter& painter, Row row, int index) const;
    void paintStill(QPainter& painter, const RolledLane& lane, int layer, const QRectF& bars) const;
    void paintBars(QPainter& painter, Row row, const Strip& strip, const QRectF& bars) const;
    void paintNotice(QPainter& painter, const Pulse& notice, const QRectF& bars) const;

    QPointer<Timeline> m_timeline;
    double m_rulerHeight = 0;
    double m_trackHeight = 1;
    double m_stripHeight = 1;
    double m_scrollY = 0;
    QFont m_font;
    QColor m_text;
    QColor m_line;
    QColor m_accent;
    QColor m_warning;
};

} // namespace lanesmith
