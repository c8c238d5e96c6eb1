#include "app/library/chunk_thumbnail.h"

#include "app/editor/lane_look.h"
#include "core/world/objects.h"

#include <QPainter>

namespace lanesmith {

void paintFromAbove(QPainter& painter, QSizeF size, const Terrain& terrain, RowSpan rows) {
    painter.translate(0, size.height());
    painter.scale(size.width() / terrain.width(),
                  -size.height() / static_cast<double>(std::max<Row>(rows.size(), 1)));
    const auto topOf = [&](Row row) { return static_cast<double>(row - rows.begin); };

    for (Row row = rows.begin; row < rows.end; ++row) {
        painter.fillRect(QRectF(0, topOf(row), terrain.width(), 1), lookOf(terrain[row].kind).ground);
    }
    std::vector<WorldObject> objects;
    collectObjects(terrain, rows, {Distance(0), oneTile * terrain.width()}, Tick(0), objects);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const WorldObject& object : objects) {
        const QRectF place(inTiles(object.extent.begin), topOf(object.row), inTiles(object.extent.size()), 1);
        painter.fillRect(place.adjusted(0.1, 0.2, -0.1, -0.2), inkOf(terrain[object.row], object.part.layer));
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
