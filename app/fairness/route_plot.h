#pragma once

#include "app/fairness/live_crossing.h"
#include "app/timeline/timeline_canvas.h"

namespace lanesmith {

/// Draws the live crossing over the timeline's tracks: the route, its tolerance and its tightest hop, or
/// else what stops the player.
class RoutePlot : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::LiveCrossing* crossing READ crossing WRITE setCrossing NOTIFY changed REQUIRED)
    Q_PROPERTY(lanesmith::TimelineCanvas* canvas READ canvas WRITE setCanvas NOTIFY changed REQUIRED)
    Q_PROPERTY(double rulerHeight MEMBER m_rulerHeight NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor routeColour MEMBER m_route NOTIFY changed)
    Q_PROPERTY(QColor gradeColour MEMBER m_grade NOTIFY changed)
    Q_PROPERTY(QColor backColour MEMBER m_back NOTIFY changed)

public:
    explicit RoutePlot(QQuickItem* parent = nullptr);

    [[nodiscard]] LiveCrossing* crossing() const { return m_crossing; }
    void setCrossing(LiveCrossing* crossing);
    [[nodiscard]] TimelineCanvas* canvas() const { return m_canvas; }
    void setCanvas(TimelineCanvas* canvas);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    [[nodiscard]] QRectF barOf(TickSpan ticks, Row row) const;
    [[nodiscard]] QPointF pointOf(const Waypoint& waypoint) const;
    [[nodiscard]] bool isInWatchedColumn(const Waypoint& waypoint) const;
    void paintOwnTraffic(QPainter& painter, const Trail& trail, Tick slack) const;
    void paintTolerance(QPainter& painter, const Trail& trail, Tick slack) const;
    void paintRoute(QPainter& painter, const Trail& trail) const;
    void paintTightestHop(QPainter& painter, const Solution& solution) const;
    void paintObstacle(QPainter& painter, const Obstacle& obstacle) const;
    void paintLabel(QPainter& painter, QPointF leftMiddle, const QString& text) const;

    QPointer<LiveCrossing> m_crossing;
    QPointer<TimelineCanvas> m_canvas;
    double m_rulerHeight = 0;
    QFont m_font;
    QColor m_route;
    QColor m_grade;
    QColor m_back;
};

} // namespace lanesmith
