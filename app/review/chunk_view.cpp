#include "app/review/chunk_view.h"

namespace lanesmith {

ChunkView::ChunkView(const Playhead& playhead)
    : m_playhead(playhead), m_stream(streamOf(planChunkAlone({}, {}), 0, 1)) {
    connect(&playhead, &Playhead::moved, this, &Stage::looksChanged);
    connect(this, &ChunkView::shown, this, &Stage::looksChanged);
}

void ChunkView::show(const Project& project, const std::string& chunkId, Seed seed) {
    m_isPresent = project.chunks.contains(chunkId);
    m_stream = streamOf(planChunkAlone(project.settings, m_isPresent ? project.chunks.at(chunkId) : Chunk()),
                        seed, 1);
    emit shown();
}

void ChunkView::mark(std::vector<Row> rows, Framing framing) {
    m_marked = std::move(rows);
    m_framing = framing;
    emit looksChanged();
}

Overlay ChunkView::overlay() const {
    const RowSpan rows = terrain().rows();
    return {.selectedRows = m_marked, .litRows = RowSpan{rows.begin - 1, rows.end + 1}};
}

} // namespace lanesmith
