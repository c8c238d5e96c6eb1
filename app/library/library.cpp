#include "app/library/library.h"

#include "app/document/text.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/format/chunk_file.h"

namespace lanesmith {

Library::Library(Document& document) : RowModel(LibraryRow::staticMetaObject), m_document(document) {
    connect(&document, &Document::opened, this, [this] {
        m_search.clear();
        describeAll();
    });
    connect(&document, &Document::filesChanged, this, &Library::describeAll);
    connect(&document, &Document::selectionChanged, this, &Library::currentChanged);
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        for (const auto& entry : parts.chunks) {
            describe(entry.first);
        }
        list();
    });
}

void Library::setSearch(const QString& search) {
    m_search = search;
    list();
}

QString Library::currentId() const {
    return toQt(m_document.selection().chunk);
}

int Library::currentRow() const {
    const QString id = currentId();
    for (int row = 0; row < rowCount() && !id.isEmpty(); ++row) {
        if (rowAt<LibraryRow>(row).chunkId == id) {
            return row;
        }
    }
    return -1;
}

void Library::selectRow(int row) {
    if (const QString id = rowAt<LibraryRow>(row).chunkId; !id.isEmpty() && id != currentId()) {
        m_document.select({.chunk = id.toStdString()});
    }
}

void Library::addChunk() {
    m_document.finishTyping();
    add(tr("New Chunk"), "new-chunk", withWidth(starterChunk(), m_document.chunk().width()));
}

void Library::duplicateChunk() {
    m_document.finishTyping();
    Chunk copy = m_document.chunk();
    if (!copy.name.empty()) {
        copy.name = tr("%1 copy").arg(toQt(copy.name)).toStdString();
    }
    add(tr("Duplicate Chunk"), m_document.selection().chunk, std::move(copy));
}

void Library::removeChunk() {
    m_document.finishTyping();
    m_document.apply(tr("Delete Chunk"), lanesmith::removeChunk(m_document.selection().chunk));
}

QString Library::renameChunk(const QString& id) {
    Selection selection = m_document.selection();
    const std::string from = std::exchange(selection.chunk, id.trimmed().toStdString());
    if (selection.chunk == from) {
        return {};
    }
    if (const auto refusal = idRefusal(selection.chunk)) {
        return toQt(*refusal);
    }
    if (isTaken(selection.chunk)) {
        return tr("The project already has a chunk with this id.");
    }
    m_document.store().placeBeside(selection.chunk, from);
    m_document.apply(tr("Rename Chunk"), lanesmith::renameChunk(m_document.project(), from, selection.chunk),
                     selection);
    return {};
}

bool Library::isTaken(const std::string& id) const {
    return m_document.store().isHeldByBrokenFile(id) ||
           std::ranges::any_of(m_document.project().chunks,
                               [&](const auto& entry) { return sameId(entry.first, id); });
}

void Library::add(const QString& label, const std::string& wantedId, Chunk chunk) {
    const std::string id = freeId(wantedId, [this](const std::string& other) { return isTaken(other); });
    m_search.clear();
    m_document.store().placeBeside(id, m_document.selection().chunk);
    m_document.apply(label, putChunk(id, std::move(chunk)), Selection{.chunk = id});
}

void Library::describe(const std::string& id) {
    const auto found = m_document.project().chunks.find(id);
    if (found == m_document.project().chunks.end()) {
        m_described.erase(id);
        return;
    }
    const Chunk& chunk = found->second;
    const ProjectFolder& onDisk = m_document.store().onDisk();
    const auto saved = onDisk.project.chunks.find(id);
    QStringList details{chunk.laneCount() == 1 ? tr("1 lane") : tr("%1 lanes").arg(chunk.laneCount())};
    for (const std::string& tag : chunk.tags) {
        details << toQt(tag);
    }
    m_described[id] = {.chunkId = toQt(id),
                       .title = toQt(chunk.name.empty() ? id : chunk.name),
                       .details = details.join(u" · "),
                       .unsaved = saved == onDisk.project.chunks.end() || saved->second != chunk,
                       .error = linesOf(errorsIn(chunk, onDisk.fileOfChunk(id)))};
}

void Library::describeAll() {
    m_described.clear();
    for (const auto& entry : m_document.project().chunks) {
        describe(entry.first);
    }
    list();
}

void Library::list() {
    std::vector<LibraryRow> rows;
    rows.reserve(m_described.size());
    for (const auto& entry : m_described) {
        rows.push_back(entry.second);
    }
    for (const Diagnostic& diagnostic : m_document.store().onDisk().diagnostics) {
        if (diagnostic.severity >= Severity::Error) {
            rows.push_back({.title = toQt(diagnostic.file),
                            .details = toQt(joinPlaces(diagnostic.place, diagnostic.cause)),
                            .error = toQt(diagnostic.text())});
        }
    }
    for (const QString& word : m_search.split(' ', Qt::SkipEmptyParts)) {
        std::erase_if(rows, [&](const LibraryRow& row) {
            return !QString(row.chunkId + ' ' + row.title + ' ' + row.details)
                        .contains(word, Qt::CaseInsensitive);
        });
    }
    setRows(rows);
    emit currentChanged();
}

} // namespace lanesmith
