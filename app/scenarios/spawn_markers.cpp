#include "app/scenarios/spawn_markers.h"

#include "core/world/place.h"
#include "core/world/traffic.h"

#include <QPainter>

namespace lanesmith {

void SpawnMarkers::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(this, &SpawnMarkers::changed, this, [this] { update(); });
    connect(m_playfield, &Playfield::sketched, this, [this] { update(); });
}

void SpawnMarkers::useTool(QPointF pixel) {
    m_tools->toggleAt(m_playfield->laneAt(pixel), xAt(pixel));
}

Distance SpawnMarkers::xAt(QPointF pixel) const {
    return milliTiles(qRound64(m_playfield->camera().groundAt(pixel).x * 1000));
}

void SpawnMarkers::paint(QPainter* painter) {
    QFont font = painter->font();
    font.setPixelSize(10);
    font.setWeight(QFont::DemiBold);
    painter->setFont(font);
    painter->setRenderHint(QPainter::Antialiasing);

    for (Row row = 0; const Lane& lane : m_tools->document().chunk().lanes) {
        for (const SpawnPoint& point : lane.spawns) {
            paintPoint(*painter, row, point);
        }
        for (const PropSlot& slot : lane.props) {
            paintPatch(*painter, row, {oneTile * slot.column, oneTile * (slot.column + slot.size)},
                       {m_slotColour, 2},
                       slot.isNamed() ? toQt(printable(slot.prop)) : tr("slot of %1").arg(slot.size));
        }
        ++row;
    }
    const int lane = m_pointing ? m_playfield->laneAt(m_pointer) : -1;
    if (const std::optional<Extent> footprint = m_tools->footprintAt(lane, xAt(m_pointer))) {
        paintPatch(*painter, lane, *footprint, {Qt::white, 2, Qt::DotLine}, {});
    }
}

void SpawnMarkers::paintPoint(QPainter& painter, Row row, const SpawnPoint& point) const {
    const auto paintOver = [&](Extent extent) {
        paintPatch(painter, row, extent, {m_pointColour, 2}, shareText(point.chance, wholeFraction));
    };
    const RolledLane& lane = m_tools->preview().terrain()[row];
    if (lane.kind != LaneKind::River) {
        paintOver(tileOf(point.tile));
        return;
    }
    const Tick tick = m_tools->preview().now().tick;
    forEachPassing(lane.own, {Distance(0), lane.width}, {tick, tick + oneTick},
                   [&](const Mover& log, TickSpan) {
                       if (point.tile < log.shape->seats) {
                           paintOver(seatOn(*log.shape, extentAt(lane.own, log, tick), point.tile).extent);
                       }
                   });
}

void SpawnMarkers::paintPatch(QPainter& painter, Row row, Extent extent, const QPen& pen,
                              const QString& label) const {
    constexpr double inset = 0.06;
    const auto y = static_cast<double>(row);
    QPolygonF outline(QRectF(inTiles(extent.begin), y - 0.5, inTiles(extent.size()), 1)
                          .adjusted(inset, inset, -inset, -inset));
    for (QPointF& corner : outline) {
        corner = m_playfield->camera().pixelOf({corner.x(), corner.y()});
    }
    if (!outline.boundingRect().intersects(boundingRect())) {
        return;
    }
    QColor wash = pen.color();
    wash.setAlphaF(0.2F);
    painter.setPen(pen);
    painter.setBrush(wash);
    painter.drawPolygon(outline);
    if (label.isEmpty()) {
        return;
    }
    // Under the near edge, where it hides nothing that stands on the patch.
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(label) + 8, 14);
    tag.moveCenter(m_playfield->camera().pixelOf({inTiles(extent.begin + extent.size() / 2), y - 0.5}) +
                   QPointF(0, 4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(m_labelColour);
    painter.drawText(tag, Qt::AlignCenter, label);
}

} // namespace lanesmith
