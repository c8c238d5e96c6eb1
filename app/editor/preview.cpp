#include "app/editor/preview.h"

#include "core/run/goal.h"

#include <QRandomGenerator>

namespace lanesmith {
namespace {

constexpr int mostRowsInView = 20;

/// The game's own, once the course is placed as far as that.
std::optional<Row> finishRowOf(const Stream& stream) {
    const bool placedToItsEnd = stream.terrain().rows().end == stream.plan()->sequenceEnd();
    return placedToItsEnd ? goalOf(stream.plan(), stream.seed()).finishRow : std::nullopt;
}

} // namespace

Preview::Preview(Document& document)
    : m_document(document), m_vetting([this] {
          if (!m_showsGuest) {
              roll();
          }
      }),
      m_stream(streamOfSelection()) {
    connect(&document, &Document::selectionChanged, this, [this] {
        m_chunksOfRun = chunksAtATime;
        lookAt({});
    });
    connect(&document, &Document::opened, &m_playhead, [this] {
        m_playhead.setLoop({});
        m_playhead.rewind();
    });
    connect(&document, &Document::changed, this, &Preview::roll);
    connect(&m_playhead, &Playhead::moved, this, &Stage::looksChanged);
    connect(this, &Preview::columnChanged, this, &Stage::looksChanged);
    roll();
}

void Preview::roll() {
    m_stream = streamOfSelection();
    m_finishRow = finishRowOf(m_stream);
    m_showsGuest = false;
    m_faults = faultsOf(m_document.chunk());
    const LaneSet& selected = m_document.selection().lanes;
    // The camera stays put while the selection is in view, so that a lane never slides from under a click.
    if (!selected.empty() && std::abs(*selected.begin() - framing().centreRow) > mostRowsInView / 2.0 - 1) {
        m_centreRow = *selected.begin();
    }
    emit rolled();
    emit columnChanged();
}

Stream Preview::streamOfSelection() {
    const Project& project = m_document.project();
    m_vetting.follow(project, m_document.scenario());
    if (m_document.hasScenario()) {
        return streamOf(planRun(project, m_document.scenario(), m_vetting.rolls()), m_seed, m_chunksOfRun);
    }
    return chunkAlone(project.settings, m_document.chunk(), m_seed);
}

void Preview::showGuest(Stream guest) {
    lookAt({});
    m_document.selectLanes({});
    m_stream = std::move(guest);
    m_finishRow = finishRowOf(m_stream);
    m_showsGuest = true;
    m_faults.clear();
    emit rolled();
    emit columnChanged();
}

void Preview::placeThrough(int index) {
    if (index >= m_chunksOfRun) {
        m_chunksOfRun = std::min(index + chunksAtATime, mostChunksOfRun);
        roll();
    }
}

void Preview::lookAt(RowSpan rows) {
    if (std::exchange(m_lookedAt, rows) != rows) {
        emit lookedElsewhere();
        emit looksChanged();
    }
}

const Lane& Preview::laneOn(Row row) const {
    static const Lane grass;
    const PlacedChunk* placed = m_stream.chunkAt(row);
    return placed != nullptr ? placed->laneAt(row) : grass;
}

Framing Preview::framing() const {
    if (!m_lookedAt.empty()) {
        // Its neighbours show, and so do the seams.
        const auto shown = static_cast<double>(std::clamp<Row>(m_lookedAt.size() + 6, 14, mostRowsInView));
        return {static_cast<double>(m_lookedAt.begin + m_lookedAt.end - 1) / 2, shown};
    }
    // The chunk, and the grass before and after it.
    const double nearEdge = static_cast<double>(terrain().rows().begin) - 1.5;
    const auto rows = static_cast<double>(terrain().rows().size() + 2);
    const double shown = std::min<double>(rows, mostRowsInView);
    return {nearEdge + std::clamp(m_centreRow - nearEdge, shown / 2, rows - shown / 2), std::max(shown, 8.0)};
}

Overlay Preview::overlay() const {
    const LaneSet& selected = m_document.selection().lanes;
    const RowSpan rows = terrain().rows();
    Overlay overlay{.figures = {{.x = column() + 0.5, .row = static_cast<double>(rows.begin - 1)}},
                    .selectedRows = {selected.begin(), selected.end()},
                    .column = column(),
                    .litRows = RowSpan{rows.begin - 1, rows.end + 1},
                    .finishRow = m_finishRow};
    if (const int layer = m_document.selection().part.layer;
        selected.size() == 1 && showsChunk() && laneOn(*selected.begin()).layer(layer).preset->stands()) {
        overlay.paintedLayer = layer;
    }
    for (const auto& decorator : m_decorators) {
        decorator(overlay);
    }
    return overlay;
}

const Fault* Preview::faultOfLane(int lane) const {
    const auto found = std::ranges::find(m_faults, lane, &Fault::lane);
    return found == m_faults.end() ? nullptr : &*found;
}

void Preview::setSeed(Seed seed) {
    m_seed = seed;
    roll();
}

QString Preview::setSeedText(const QString& text) {
    bool isSeed = false;
    const Seed seed = text.trimmed().toULongLong(&isSeed);
    if (!isSeed) {
        return tr("A seed is a whole number from 0 to %1.").arg(~Seed{0});
    }
    setSeed(seed);
    return {};
}

void Preview::rollSeed() {
    // Short enough to read out to a colleague.
    constexpr int seeds = 100'000;
    setSeed((m_seed + QRandomGenerator::global()->bounded(1, seeds)) % seeds);
}

int Preview::column() const {
    return std::min(m_column.value_or(rules().startColumnOf(columnCount())), columnCount() - 1);
}

void Preview::setColumn(int column) {
    m_column = std::clamp(column, 0, columnCount() - 1);
    emit columnChanged();
}

} // namespace lanesmith
