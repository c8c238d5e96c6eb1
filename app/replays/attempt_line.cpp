#include "app/replays/attempt_line.h"

#include <QPainter>

namespace lanesmith {

void AttemptLine::componentComplete() {
    QQuickPaintedItem::componentComplete();
    const auto repaint = [this] { update(); };
    connect(m_attempt, &AttemptView::changed, this, repaint);
    connect(m_canvas, &TimelineCanvas::changed, this, repaint);
    connect(m_canvas->timeline(), &Timeline::viewChanged, this, repaint);
}

/// Kept near the item, since a painter takes no line that is millions of pixels long. The rows just outside
/// the terrain have no track, and are drawn on its edge.
QPointF AttemptLine::pointOf(Tick tick, Row row) const {
    constexpr double overhang = 20;
    const RowSpan rows = m_canvas->timeline()->preview().terrain().rows();
    const QRectF track = m_canvas->trackOf(std::clamp(row, rows.begin, std::max(rows.begin, rows.end - 1)));
    const double beyond = static_cast<double>(row < rows.begin) - static_cast<double>(row >= rows.end);
    return {std::clamp(m_canvas->timeline()->xOf(tick), -overhang, width() + overhang),
            track.center().y() + beyond * (track.height() / 2 - 2)};
}

void AttemptLine::paint(QPainter* painter) {
    if (!m_attempt->isShown()) {
        return;
    }
    const Track& track = m_attempt->track();
    const TickSpan visible = m_canvas->timeline()->visible();
    const std::size_t last = std::min(indexAt(track, visible.end) + 1, track.size() - 1);
    QPolygonF line;
    QPolygonF hops;
    for (std::size_t index = indexAt(track, visible.begin); index <= last; ++index) {
        const Footprint& landing = track[index];
        const Tick leaves = index + 1 < track.size() ? track[index + 1].tick : m_attempt->outcome().tick;
        line << pointOf(landing.tick, landing.row) << pointOf(leaves, landing.row);
        hops << pointOf(landing.tick, landing.row);
    }
    const QPointF end = pointOf(m_attempt->outcome().tick, track.back().row);
    const QList<QLineF> cross{{end + QPointF(-6, -6), end + QPointF(6, 6)},
                              {end + QPointF(-6, 6), end + QPointF(6, -6)}};

    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(boundingRect().adjusted(0, m_canvas->property("rulerHeight").toDouble(), 0, 0));
    for (const auto& [colour, extra] : {std::pair(m_outline, 3.0), std::pair(m_colour, 0.0)}) {
        const auto pen = [&](double width) {
            return QPen(colour, width + extra, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        };
        painter->setPen(pen(2));
        painter->drawPolyline(line);
        painter->setPen(pen(6));
        painter->drawPoints(hops);
        if (m_attempt->isFatal()) {
            painter->setPen(pen(3.5));
            painter->drawLines(cross);
        }
    }
}

} // namespace lanesmith
