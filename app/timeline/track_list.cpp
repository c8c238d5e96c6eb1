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
    m_topRow = terrain.rows().end - 1;
    m_strips.clear();
    m_extraBefore = {0};
    for (Row row = m_topRow; row >= terrain.rows().begin; --row) {
        const RolledLane& rolled = terrain[row];
        const Lane& lane = m_preview.laneOn(row);
        const bool selected = m_document.selection().lanes.contains(static_cast<int>(row));
        const std::vector<Strip>& strips = m_strips.emplace_back(
            stripsOf(lane, rolled, selected ? m_document.selection().part : PartIndex()));
        m_extraBefore.push_back(m_extraBefore.back() + static_cast<int>(strips.size()) - 1);

        // A scenario's rules may have made it another kind.
        const LaneLook look =
            lane.kind() == rolled.kind ? lookOf(lane, m_preview.catalogue()) : lookOf(rolled.kind);
        const QString arrow = rolled.own.direction == Direction::Left ? "left" : "right";
        TrackRow& track = rows.emplace_back(TrackRow{.lane = static_cast<int>(row),
                                                     .kind = look.icon,
                                                     .label = look.label,
                                                     .ink = look.object,
                                                     .arrow = rolled.own.moves() ? arrow : QString(),
                                                     .selected = selected});
        for (const Strip& strip : std::span(strips).subspan(1)) {
            const bool isSecond = strip.part.layer == (&strip - 1)->part.layer;
            track.strips << (isSecond ? tr("on and off")
                                      : lookOf(lane, m_preview.catalogue(), strip.part.layer).label);
        }
    }
    setRows(rows);
    emit laidOut();
}

} // namespace lanesmith
