#include "app/timeline/track_list.h"

#include "app/editor/lane_look.h"

namespace lanesmith {

TrackList::TrackList(const Document& document, const Preview& preview)
    : RowModel(TrackRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &TrackList::list);
}

void TrackList::list() {
    const Terrain& terrain = m_preview.terrain();
    std::vector<TrackRow> rows;
    for (Row row = terrain.rows().end - 1; row >= terrain.rows().begin; --row) {
        const RolledLane& lane = terrain[row];
        const LaneLook look = lookOf(lane.kind);
        const QString arrow = lane.direction == Direction::Left ? "left" : "right";
        rows.push_back({.lane = static_cast<int>(row),
                        .kind = look.icon,
                        .label = look.label,
                        .ink = look.object,
                        .arrow = isMoving(lane.kind) ? arrow : QString(),
                        .selected = m_document.selection().lanes.contains(static_cast<int>(row))});
    }
    setRows(rows);
}

} // namespace lanesmith
