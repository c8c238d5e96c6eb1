#include "app/fairness/route_plot.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "core/world/traffic.h"

#include <QPainter>
#include <QPainterPath>

namespace lanesmith {
namespace {

QColor thinned(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

RoutePlot::RoutePlot(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &RoutePlot::changed, this, [this] { update(); });
}

void RoutePlot::setCrossing(LiveCrossing* crossing) {
    m_crossing = crossing;
    if (crossing != nullptr) {
        connect(crossing, &LiveCrossing::solved, this, [this] { update(); });
    }
    emit changed();
}

void RoutePlot::setCanvas(TimelineCanvas* canvas) {
    m_canvas = canvas;
    if (canvas != nullptr) {
        connect(canvas, &TimelineCanvas::changed, this, [this] { update(); });
    }
    emit changed();
}

QPointF RoutePlot::pointOf(const Waypoint& waypoint) const {
    // The grass before and after the chunk has no track, so the route runs along the edge there.
    constexpr double inset = 2;
    constexpr double overhang = 1000;
    const RowSpan rows = m_crossing->preview().terrain().rows();
    return {std::clamp(m_canvas->timeline()->xOf(waypoint.tick), -overhang, width() + overhang),
            std::max(m_canvas->trackOf(rows.end).bottom() + inset,
                     std::min(m_canvas->trackOf(waypoint.row).center().y(),
                              m_canvas->trackOf(rows.begin).bottom() - inset))};
}

QRectF RoutePlot::barOf(TickSpan ticks, Row row) const {
    const QRectF track = m_canvas->trackOf(row);
    return {QPointF(pointOf({ticks.begin}).x(), track.top()),
            QPointF(pointOf({ticks.end}).x(), track.bottom())};
}

bool RoutePlot::isInWatchedColumn(const Waypoint& waypoint) const {
    return columnAt(waypoint.x) == m_crossing->preview().column();
}

void RoutePlot::paint(QPainter* painter) {
    const Solution* solution =
        m_crossing && m_canvas && m_canvas->timeline() ? m_crossing->solution() : nullptr;
    if (solution == nullptr || !m_crossing->showsRoute()) {
        return;
    }
    painter->setClipRect(QRectF(0, m_rulerHeight, width(), height()));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(m_font);
    if (solution->obstacle) {
        paintObstacle(*painter, *solution->obstacle);
    } else if (m_crossing->showsFastest()) {
        paintOwnTraffic(*painter, solution->trail, Tick(0));
        paintRoute(*painter, solution->trail);
    } else if (solution->crossable()) {
        paintOwnTraffic(*painter, solution->advised.trail, solution->trueSlack);
        paintTolerance(*painter, solution->advised.trail, solution->trueSlack);
        paintRoute(*painter, solution->advised.trail);
        paintTightestHop(*painter, *solution);
    }
}

/// The tracks show the watched column, in which the route would seem to run through cars and off logs. So
/// each stay elsewhere veils those cars and outlines its own, and each ride draws its log.
void RoutePlot::paintOwnTraffic(QPainter& painter, const Trail& trail, Tick slack) const {
    const Rules rules = m_crossing->document().chunkRules();
    for (std::size_t landing = 2; landing + 1 < trail.size(); landing += 2) {
        const Waypoint& from = trail[landing];
        const TickSpan stay{from.tick - slack, trail[landing + 1].tick + slack};
        const RolledLane& lane = m_crossing->preview().terrain()[from.row];
        const QColor ink = lookOf(lane.kind).object;
        const auto objectBar = [&](TickSpan ticks) {
            const QRectF bar = barOf(ticks, from.row).adjusted(0, 0, 0, -1);
            return bar.adjusted(0, bar.height() * 0.16, 0, -bar.height() * 0.16);
        };

        if (lane.ground == Ground::Water && lane.carries()) {
            const QRectF log = objectBar(stay);
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink);
            painter.drawRoundedRect(log, log.height() / 2, log.height() / 2);
        } else if (lane.own.role == Role::Kills && !isInWatchedColumn(from)) {
            const Extent watched = bodyIn(m_crossing->preview().column(), rules).at({});
            forEachPassing(lane.own, watched, stay, [&](const Mover&, TickSpan over) {
                painter.fillRect(objectBar(over), thinned(m_back, 0.8F));
            });
            painter.setPen(QPen(ink, 1));
            painter.setBrush(thinned(ink, 0.35F));
            forEachPassing(
                lane.own, bodyIn(columnAt(from.x), rules).at({}),
                {stay.begin - rules.hopCooldown, stay.end + rules.hopCooldown},
                [&](const Mover&, TickSpan over) { painter.drawRoundedRect(objectBar(over), 2, 2); });
        }
    }
}

/// On each track, all the time that a player whose hops are as early or late as allowed may spend there.
void RoutePlot::paintTolerance(QPainter& painter, const Trail& trail, Tick slack) const {
    QPainterPath band;
    band.setFillRule(Qt::WindingFill);
    for (std::size_t landing = 2; landing + 1 < trail.size(); landing += 2) {
        const Row row = trail[landing].row;
        if (m_crossing->preview().terrain().rows().contains(row)) {
            const Tick earliest = std::max(trail[landing].tick - slack, trail.front().tick);
            band.addRect(barOf({earliest, trail[landing + 1].tick + slack}, row));
        }
    }
    painter.setPen(QPen(thinned(m_grade, 0.6F), 1));
    painter.setBrush(thinned(m_grade, 0.2F));
    painter.drawPath(band.simplified());
}

/// Dashed where it is in another column than the watched one. A side step gives its new column's number.
void RoutePlot::paintRoute(QPainter& painter, const Trail& trail) const {
    for (const bool outline : {true, false}) {
        for (std::size_t index = 1; index < trail.size(); ++index) {
            const bool dashed = !outline && !isInWatchedColumn(trail[index]);
            QPen pen(outline ? thinned(m_back, 0.7F) : m_route, outline ? 4.5 : 2, Qt::SolidLine,
                     dashed ? Qt::FlatCap : Qt::RoundCap);
            if (dashed) {
                pen.setDashPattern({1.5, 1});
            }
            painter.setPen(pen);
            painter.drawLine(pointOf(trail[index - 1]), pointOf(trail[index]));
        }
    }
    for (std::size_t landing = 2; landing < trail.size(); landing += 2) {
        const bool sideways = trail[landing].row == trail[landing - 1].row;
        const bool lastOfSeveral =
            landing + 2 >= trail.size() || trail[landing + 2].row != trail[landing].row;
        if (sideways && lastOfSeveral) {
            const QPointF place = pointOf(trail[landing]);
            const QRectF disc(place.x() - 7, std::min(place.y() - 7, height() - 15), 14, 14);
            painter.setPen(QPen(m_route, 1));
            painter.setBrush(m_back);
            painter.drawEllipse(disc);
            painter.drawText(disc, Qt::AlignCenter, QString::number(columnAt(trail[landing].x)));
        }
    }
}

void RoutePlot::paintTightestHop(QPainter& painter, const Solution& solution) const {
    if (solution.trueSlack == maxSlack) {
        return;
    }
    const Waypoint& landing = solution.advised.trail[2 * solution.advised.tightestHop + 2];
    const QPointF middle =
        (pointOf(solution.advised.trail[2 * solution.advised.tightestHop + 1]) + pointOf(landing)) / 2;
    const QPointF early(pointOf({landing.tick - solution.trueSlack}).x(), middle.y());
    const QPointF late(pointOf({landing.tick + solution.trueSlack}).x(), middle.y());
    if (late.x() < 0 || early.x() > width()) {
        return;
    }
    painter.setPen(QPen(m_grade, 2));
    painter.drawLine(early, late);
    for (const QPointF end : {early, late}) {
        painter.drawLine(end - QPointF(0, 4), end + QPointF(0, 4));
    }
    painter.setBrush(m_back);
    painter.drawEllipse(middle, 4, 4);
    const double clearOfRoute =
        pointOf({landing.tick + solution.trueSlack + m_crossing->document().chunkRules().hopCooldown}).x();
    paintLabel(painter, {clearOfRoute + 8, middle.y()}, tr("Tightest hop: %1").arg(windowText(solution)));
}

void RoutePlot::paintObstacle(QPainter& painter, const Obstacle& obstacle) const {
    const Row row = std::min(obstacle.furthestRow + 1, m_crossing->preview().terrain().rows().end - 1);
    const QRectF track = m_canvas->trackOf(row);
    painter.fillRect(track, thinned(m_grade, 0.22F));
    painter.setPen(QPen(m_grade, 2));
    painter.drawLine(track.bottomLeft(), track.bottomRight());
    paintLabel(painter, {pointOf({m_crossing->entry().tick}).x() + 12, track.center().y()},
               m_crossing->explanation());
}

/// Kept wholly in view.
void RoutePlot::paintLabel(QPainter& painter, QPointF leftMiddle, const QString& text) const {
    constexpr double tall = 19;
    const double wide = painter.fontMetrics().horizontalAdvance(text) + 14;
    const QRectF box(
        std::round(std::max(2.0, std::min(leftMiddle.x(), width() - wide - 2))) + 0.5,
        std::round(std::max(m_rulerHeight + 1, std::min(leftMiddle.y() - tall / 2, height() - tall - 2))) +
            0.5,
        wide, tall);
    painter.setPen(QPen(m_grade, 1));
    painter.setBrush(thinned(m_back, 0.92F));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(m_route);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace lanesmith
