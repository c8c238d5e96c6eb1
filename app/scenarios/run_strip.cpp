#include "app/scenarios/run_strip.h"

#include "app/document/text.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"

namespace lanesmith {

RunStrip::RunStrip(Document& document, Preview& preview)
    : RowModel(StripRow::staticMetaObject), m_document(document), m_preview(preview) {
    connect(&preview, &Preview::rolled, this, &RunStrip::list);
    preview.decorate([this](Overlay& overlay) { decorate(overlay); });
}

void RunStrip::goTo(int index) {
    m_current = std::max(index, 0);
    m_preview.placeThrough(m_current);
    m_current = std::max(current(), 0);
    list();
}

bool RunStrip::hasMore() const {
    const RunPlan& plan = *m_preview.stream().plan();
    return rowCount() > 0 && rowCount() < Preview::mostChunksOfRun &&
           (!plan.scenario.isFinite() || rowCount() < std::ssize(plan.sequence));
}

void RunStrip::freeze() {
    m_document.finishTyping();
    if (current() < 0) {
        return;
    }
    const PlacedChunk& placed = copies()[current()];
    Chunk chunk = frozenCopy(*m_preview.stream().plan(), placed);
    chunk.name = tr("%1, frozen").arg(rowAt<StripRow>(current()).title).toStdString();
    // With its tags it would join the pool, and meet the rules that have already shaped it.
    chunk.tags.clear();
    const std::string id = freeId(placed.source->id + "-frozen", [this](const std::string& other) {
        return m_document.store().isHeldByBrokenFile(other) ||
               std::ranges::any_of(m_document.project().chunks,
                                   [&](const auto& entry) { return sameId(entry.first, other); });
    });
    m_document.store().placeBeside(id, placed.source->id);
    m_document.apply(tr("Make Chunk from Copy"), putChunk(id, std::move(chunk)), Selection{.chunk = id});
}

void RunStrip::openChunk() {
    if (current() >= 0) {
        m_document.select({.chunk = copies()[current()].source->id});
    }
}

std::span<const PlacedChunk> RunStrip::copies() const {
    return m_document.hasScenario() && !m_preview.showsGuest() ? m_preview.stream().chunks()
                                                               : std::span<const PlacedChunk>();
}

void RunStrip::decorate(Overlay& overlay) const {
    if (current() < 0) {
        return;
    }
    const RowSpan rows = copies()[current()].rows;
    overlay.litRows = {current() == 0 ? 0 : rows.begin, rows.end};
    overlay.litRows->end += rows.end == m_preview.stream().hedge().row ? 1 : 0;
    if (hasMore() || !m_document.scenario().isFinite()) {
        overlay.finishRow.reset();
    }
}

void RunStrip::list() {
    if (m_scenario != m_document.selection().scenario) {
        m_scenario = m_document.selection().scenario;
        m_current = 0;
    }
    std::vector<StripRow> rows;
    for (const PlacedChunk& placed : copies()) {
        const Chunk& chunk = placed.source->chunk;
        rows.push_back({.title = toQt(chunk.name.empty() ? placed.source->id : chunk.name),
                        .details = tr("Rows %1 to %2 · difficulty %3")
                                       .arg(placed.rows.begin)
                                       .arg(placed.rows.end - 1)
                                       .arg(chunk.difficulty())});
    }
    setRows(rows);
    if (current() >= 0) {
        m_preview.lookAt(copies()[current()].rows);
    }
    emit currentChanged();
}

} // namespace lanesmith
