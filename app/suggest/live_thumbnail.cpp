#include "app/suggest/live_thumbnail.h"

#include "app/library/chunk_thumbnail.h"

#include <QPainter>

namespace lanesmith {

void LiveThumbnail::setSheet(ContactSheet* sheet) {
    m_sheet = sheet;
    if (sheet != nullptr) {
        connect(&sheet->playhead(), &Playhead::moved, this, [this] { update(); });
    }
    emit changed();
}

void LiveThumbnail::paint(QPainter* painter) {
    const Terrain* terrain = m_sheet ? m_sheet->terrainOf(m_row) : nullptr;
    if (terrain == nullptr) {
        return;
    }
    // Tiles are square while there is room, so that a short chunk looks short.
    const double tall = std::min(height(), std::floor(width() / terrain->width()) *
                                               static_cast<double>(terrain->rows().size()));
    painter->translate(0, std::floor((height() - tall) / 2));
    paintFromAbove(*painter, {width(), tall}, *terrain, terrain->rows(), m_sheet->playhead().now().tick);
}

} // namespace lanesmith
