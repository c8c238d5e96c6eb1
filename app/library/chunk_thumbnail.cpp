#include "app/library/chunk_thumbnail.h"

#include "app/editor/lane_look.h"
#include "core/world/objects.h"

#include <QPainter>

namespace lanesmith {
namespace {

/// Without its tracks or its arrows, a rail or a belt would pass for an empty road.
void paintMarkings(QPainter& painter, const RolledLane& lane, double top, int width, Tick tick) {
    painter.setPen(QPen(lookOf(lane.kind).ground.lighter(165), 0.07));
    if (lane.kind == LaneKind::Rail) {
        for (const double y : {top + 0.3, top + 0.7}) {
            painter.drawLine(QLineF(0, y, width, y));
        }
    }
    const double point = lane.drift < Distance(0) ? -0.15 : 0.15;
    for (int tile = -1; tile <= width && lane.kind == LaneKind::Belt; ++tile) {
        const double x = tile + std::fmod(inTiles(lane.tileEdgeAt(tick)), 1.0) + 0.5;
        painter.drawPolyline(
            QPolygonF({{x - point, top + 0.25}, {x + point, top + 0.5}, {x - point, top + 0.75}}));
    }
}

} // namespace

void paintFromAbove(QPainter& painter, QSizeF size, const Terrain& terrain, RowSpan rows, Tick tick) {
    painter.translate(0, size.height());
    painter.scale(size.width() / terrain.width(),
                  -size.height() / static_cast<double>(std::max<Row>(rows.size(), 1)));
    const auto topOf = [&](Row row) { return static_cast<double>(row - rows.begin); };
    for (Row row = rows.begin; row < rows.end; ++row) {
        const QColor ground = lookOf(terrain[row].kind).ground;
        painter.fillRect(QRectF(0, topOf(row), terrain.width(), 1),
                         row % 2 == 0 ? ground : ground.darker(112));
    }

    std::vector<WorldObject> objects;
    collectObjects(terrain, rows, {Distance(0), oneTile * terrain.width()}, tick, objects);
    painter.setRenderHint(QPainter::Antialiasing);
    for (Row row = rows.begin; row < rows.end; ++row) {
        paintMarkings(painter, terrain[row], topOf(row), terrain.width(), tick);
    }
    painter.setPen(Qt::NoPen);
    for (const WorldObject& object : objects) {
        const QRectF place(inTiles(object.extent.begin), topOf(object.row), inTiles(object.extent.size()), 1);
        QColor ink = inkOf(terrain[object.row], object.part.layer);
        ink.setAlphaF(object.pulse.isOnAt(tick) ? 1.0F : 0.2F);
        const double rounding = object.velocity == Speed(0) && object.part.layer == 0 ? 0.3 : 0.14;
        painter.setBrush(ink);
        painter.drawRoundedRect(place.adjusted(0.1, 0.2, -0.1, -0.2), rounding, rounding);
    }
}

ChunkThumbnail::ChunkThumbnail(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &ChunkThumbnail::changed, this, [this] { update(); });
}

void ChunkThumbnail::setDocument(Document* document) {
    m_document = document;
    if (document == nullptr) {
        return;
    }
    connect(document, &Document::opened, this, [this] { update(); });
    connect(document, &Document::projectChanged, this, [this](const Patch& parts) {
        if (parts.chunks.contains(m_chunkId.toStdString())) {
            update();
        }
    });
}

void ChunkThumbnail::paint(QPainter* painter) {
    const std::string id = m_chunkId.toStdString();
    if (m_document == nullptr || !m_document->project().chunks.contains(id)) {
        return;
    }
    const Terrain terrain = rollChunk(m_document->project().chunks.at(id), 0);
    paintFromAbove(*painter, size(), terrain, terrain.rows());
}

} // namespace lanesmith
