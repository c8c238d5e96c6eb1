#pragma once

#include "app/document/document.h"
#include "core/world/terrain.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lanesmith {

/// Fills a picture of this size with some rows, as they are at one tick.
void paintFromAbove(QPainter& painter, QSizeF size, const Terrain& terrain, RowSpan rows, Tick tick = {});

/// A chunk from above, at seed 0.
class ChunkThumbnail : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Document* document READ document WRITE setDocument NOTIFY changed REQUIRED)
    Q_PROPERTY(QString chunkId MEMBER m_chunkId NOTIFY changed REQUIRED)

public:
    explicit ChunkThumbnail(QQuickItem* parent = nullptr);

    [[nodiscard]] Document* document() const { return m_document; }
    void setDocument(Document* document);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Document> m_document;
    QString m_chunkId;
};

} // namespace lanesmith
