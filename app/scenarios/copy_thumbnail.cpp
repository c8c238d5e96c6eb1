#include "app/scenarios/copy_thumbnail.h"

#include "app/library/chunk_thumbnail.h"

namespace lanesmith {

CopyThumbnail::CopyThumbnail(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &CopyThumbnail::changed, this, [this] { update(); });
}

void CopyThumbnail::setPreview(Preview* preview) {
    m_preview = preview;
    if (preview != nullptr) {
        connect(preview, &Preview::rolled, this, [this] { update(); });
    }
}

void CopyThumbnail::paint(QPainter* painter) {
    if (m_preview != nullptr && m_copy >= 0 && m_copy < std::ssize(m_preview->stream().chunks())) {
        paintFromAbove(*painter, size(), m_preview->terrain(), m_preview->stream().chunks()[m_copy].rows);
    }
}

} // namespace lanesmith
