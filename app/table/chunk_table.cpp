#include "app/library/chunk_table.h"

#include "app/editor/value_text.h"
#include "app/library/typed_tags.h"

namespace lanesmith {

ChunkTable::ChunkTable(Document& document, const Library& library)
    : RowModel(LibraryRow::staticMetaObject), m_document(document), m_library(library) {
    connect(&library, &Library::listed, this, &ChunkTable::list);
    connect(&library, &Library::currentChanged, this, &ChunkTable::changed);
}

void ChunkTable::sortBy(Column column) {
    m_descending = std::exchange(m_column, column) == column && !m_descending;
    list();
}

void ChunkTable::select(int row) {
    m_document.select({.chunk = rowAt<LibraryRow>(row).chunkId.toStdString()});
}

void ChunkTable::toggle(int row, int modifiers) {
    const int from = (modifiers & Qt::ShiftModifier) != 0 ? m_lastToggled : row;
    const bool tick = !rowAt<LibraryRow>(row).ticked;
    for (int each = std::min(from, row); each <= std::max(from, row); ++each) {
        if (const QString id = rowAt<LibraryRow>(each).chunkId; tick) {
            m_ticked.insert(id);
        } else {
            m_ticked.erase(id);
        }
    }
    m_lastToggled = row;
    list();
}

void ChunkTable::toggleAll() {
    const bool tick = tickedCount() < rowCount();
    m_ticked.clear();
    for (int row = 0; tick && row < rowCount(); ++row) {
        m_ticked.insert(rowAt<LibraryRow>(row).chunkId);
    }
    list();
}

void ChunkTable::addTags(const QString& tags) {
    const std::vector<std::string> added = readTags(tags, tagsOf(m_document.project()));
    editTicked(tr("Add Tags"), [&](Chunk chunk) {
        for (const std::string& tag : added) {
            if (std::ranges::count(chunk.tags, tag) == 0) {
                chunk.tags.push_back(tag);
            }
        }
        return chunk;
    });
}

void ChunkTable::removeTags(const QString& tags) {
    const std::vector<std::string> removed = readTags(tags, tagsOf(m_document.project()));
    editTicked(tr("Remove Tags"), [&](Chunk chunk) {
        for (const std::string& tag : removed) {
            std::erase(chunk.tags, tag);
        }
        return chunk;
    });
}

QString ChunkTable::setDifficulty(const QString& text) {
    const TypedValue typed = readTyped(text, Unit::Count, {-limits::maxDifficulty, limits::maxDifficulty});
    if (typed.value) {
        editTicked(tr("Set Difficulty"), [&](Chunk chunk) {
            chunk.statedDifficulty = static_cast<int>(*typed.value);
            return chunk;
        });
    }
    return typed.refusal;
}

void ChunkTable::removeTicked() {
    editTicked(tr("Delete Chunks"), [](const Chunk&) { return std::nullopt; });
}

void ChunkTable::editTicked(const QString& label, const std::function<std::optional<Chunk>(Chunk)>& edit) {
    Patch patch;
    for (const QString& id : m_ticked) {
        patch.chunks[id.toStdString()] = edit(m_document.project().chunks.at(id.toStdString()));
    }
    m_document.apply(label, std::move(patch));
}

void ChunkTable::list() {
    std::vector<LibraryRow> rows = m_library.shownChunks();
    std::set<QString> stillTicked;
    for (LibraryRow& row : rows) {
        row.ticked = m_ticked.contains(row.chunkId);
        if (row.ticked) {
            stillTicked.insert(row.chunkId);
        }
    }
    m_ticked = std::move(stillTicked);

    const auto sortOn = [&](auto member) { std::ranges::stable_sort(rows, {}, member); };
    switch (m_column) {
    case Column::Name: // The library's own order.
        break;
    case Column::Id:
        sortOn(&LibraryRow::chunkId);
        break;
    case Column::Difficulty:
        sortOn(&LibraryRow::difficulty);
        break;
    case Column::Lanes:
        sortOn(&LibraryRow::laneCount);
        break;
    case Column::Width:
        sortOn(&LibraryRow::columnCount);
        break;
    case Column::Tags:
        sortOn(&LibraryRow::tags);
        break;
    }
    if (m_descending) {
        std::ranges::reverse(rows);
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
