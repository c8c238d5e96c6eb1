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
    /// The whole width of a row's track. The furthest row is at the top.
    [[nodiscard]] QRectF trackOf(Row row) const;

signals:
    void changed();

private:
    [[nodiscard]] QRectF barOf(TickSpan ticks, const QRectF& track) const;
    void paintRuler(QPainter& painter) const;
    void paintTrack(QPainter& painter, Row row) const;

    QPointer<Timeline> m_timeline;
    double m_rulerHeight = 0;
    double m_trackHeight = 1;
    double m_scrollY = 0;
    QFont m_font;
    QColor m_text;
    QColor m_line;
    QColor m_accent;
    QColor m_warning;
};

} // namespace lanesmith
