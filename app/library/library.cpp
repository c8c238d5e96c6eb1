#include "app/library/library.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "app/library/typed_tags.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/format/chunk_file.h"

#include <QRegularExpression>

namespace lanesmith {
namespace {

QString orderOf(const QString& title) {
    static const QRegularExpression number(R"((\d+))");
    static const QRegularExpression surplusZeros(R"(0+(\d{9}))");
    return title.toCaseFolded().replace(number, R"(000000000\1)").replace(surplusZeros, R"(\1)");
}

QString contentsOf(const Chunk& chunk) {
    std::set<std::string_view> names;
    for (const Lane& lane : chunk.lanes) {
        names.insert(nameOf(lane.kind()));
        lane.forEachPart([&](PartIndex at) { names.insert({lane.layer(at.layer).type, lane.thingOf(at)}); });
    }
    QString words;
    for (const std::string_view name : names) {
        words += ' ' + toQt(name);
    }
    return words;
}

std::string idFromName(const QString& name) {
    static const QRegularExpression between(R"([^\p{L}\p{M}\p{N}]+)");
    return name.toLower().split(between, Qt::SkipEmptyParts).join('-').toStdString();
}

} // namespace

Library::Library(Document& document) : RowModel(LibraryRow::staticMetaObject), m_document(document) {
    connect(this, &Library::filterChanged, this, [this] {
        m_newcomers.clear();
        list();
    });
    connect(&document, &Document::opened, this, [this] {
        m_described.clear();
        clearFilters();
        describeAll();
    });
    connect(&document, &Document::filesChanged, this, &Library::describeAll);
    connect(&document, &Document::selectionChanged, this, &Library::currentChanged);
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        bool different = false;
        for (const auto& entry : parts.chunks) {
            different = describe(entry.first) || different;
        }
        if (different) {
            listChoices();
            list();
        }
    });
}

void Library::clearFilters() {
    m_search.clear();
    m_tag.clear();
    m_difficulty.clear();
    emit filterChanged();
}

QString Library::currentId() const {
    return toQt(m_document.selection().chunk);
}

int Library::currentRow() const {
    // The rows of files that could not be read have no id.
    return currentId().isEmpty() ? -1 : rowWith(&LibraryRow::chunkId, currentId());
}

void Library::selectRow(int row) {
    if (const QString id = rowAt<LibraryRow>(row).chunkId; !id.isEmpty() && id != currentId()) {
        m_document.select({.chunk = id.toStdString()});
    }
}

QStringList Library::completeTag(const QString& typed) const {
    return tagsCompleting(typed, tagsOf(m_document.project()));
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

void Library::nameChunk(const QString& name) {
    Selection selection = m_document.selection();
    const std::string from = selection.chunk;
    const std::string wanted = idFromName(name);
    Patch patch;
    if (!m_document.store().onDisk().chunkFiles.contains(from) && !m_typedIds.contains(from) &&
        !idRefusal(wanted)) {
        selection.chunk = freeId(wanted, [&](const std::string& id) { return id != from && isTaken(id); });
    }
    if (selection.chunk != from) {
        patch = moveChunk(from, selection.chunk);
    }
    patch.chunks[selection.chunk].emplace(m_document.chunk()).name = name.trimmed().toStdString();
    m_document.apply(tr("Set Name"), std::move(patch), selection);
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
    m_typedIds.insert(selection.chunk);
    m_document.apply(tr("Rename Chunk"), moveChunk(from, selection.chunk), selection);
    return {};
}

Patch Library::moveChunk(const std::string& from, const std::string& to) {
    if (m_newcomers.contains(from)) {
        m_newcomers.insert(to);
    }
    m_document.store().placeBeside(to, from);
    return lanesmith::renameChunk(m_document.project(), from, to);
}

bool Library::isTaken(const std::string& id) const {
    return m_document.store().isHeldByBrokenFile(id) ||
           std::ranges::any_of(m_document.project().chunks,
                               [&](const auto& entry) { return sameId(entry.first, id); });
}

std::string Library::makeRoomFor(const std::string& wantedId) {
    std::string id = freeId(wantedId, [this](const std::string& other) { return isTaken(other); });
    m_newcomers.insert(id);
    m_document.store().placeBeside(id, m_document.selection().chunk);
    return id;
}

void Library::add(const QString& label, const std::string& wantedId, Chunk chunk) {
    const std::string id = makeRoomFor(wantedId);
    m_document.apply(label, putChunk(id, std::move(chunk)), Selection{.chunk = id});
}

bool Library::describe(const std::string& id) {
    const auto found = m_document.project().chunks.find(id);
    if (found == m_document.project().chunks.end()) {
        return m_described.erase(id) > 0;
    }
    const Chunk& chunk = found->second;
    const ProjectFolder& onDisk = m_document.store().onDisk();
    const auto saved = onDisk.project.chunks.find(id);
    QStringList details{chunk.laneCount() == 1 ? tr("1 lane") : tr("%1 lanes").arg(chunk.laneCount())};
    for (const std::string& tag : chunk.tags) {
        details << toQt(tag);
    }
    const QString title = toQt(chunk.name.empty() ? id : chunk.name);
    const LibraryRow row{
        .chunkId = toQt(id),
        .title = title,
        .details = details.join(u" · "),
        .difficulty = chunk.difficulty(),
        .contents = contentsOf(chunk),
        .order = orderOf(title),
        .unsaved = saved == onDisk.project.chunks.end() || saved->second != chunk,
        .error = linesOf(errorsIn(chunk, rulesOfChunk(m_document.project(), id), onDisk.fileOfChunk(id)))};
    return std::exchange(m_described[id], row) != row;
}

void Library::describeAll() {
    m_described.clear();
    for (const auto& entry : m_document.project().chunks) {
        describe(entry.first);
    }
    listChoices();
    list();
}

void Library::listChoices() {
    std::set<std::string_view> tagSet;
    std::set<int> difficultySet;
    for (const auto& entry : m_document.project().chunks) {
        tagSet.insert(entry.second.tags.begin(), entry.second.tags.end());
        difficultySet.insert(entry.second.difficulty());
    }
    QStringList tags;
    QStringList difficulties;
    std::ranges::transform(tagSet, std::back_inserter(tags), toQt);
    std::ranges::transform(difficultySet, std::back_inserter(difficulties),
                           [](int each) { return QString::number(each); });
    if (tags != m_tags || difficulties != m_difficulties) {
        m_tags = tags;
        m_difficulties = difficulties;
        emit choicesChanged();
    }
}

bool Library::matchesSearch(const LibraryRow& row) const {
    return std::ranges::all_of(m_search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return QString(row.chunkId + ' ' + row.title + ' ' + row.details + row.contents)
            .contains(word, Qt::CaseInsensitive);
    });
}

std::vector<LibraryRow> Library::shownChunks() const {
    const std::string tag = m_tag.toStdString();
    std::vector<LibraryRow> rows;
    for (const auto& [id, row] : m_described) {
        const auto hasTag = [&](const Chunk& chunk) {
            return std::ranges::find(chunk.tags, tag) != chunk.tags.end();
        };
        const bool matches = (tag.empty() || hasTag(m_document.project().chunks.at(id))) &&
                             (m_difficulty.isEmpty() || m_difficulty.toInt() == row.difficulty) &&
                             matchesSearch(row);
        if (matches || m_newcomers.contains(id)) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows, {}, [](const LibraryRow& row) { return std::tie(row.order, row.chunkId); });
    return rows;
}

void Library::list() {
    std::vector<LibraryRow> rows;
    for (const Diagnostic& diagnostic : m_document.store().onDisk().diagnostics) {
        const LibraryRow row{.title = toQt(diagnostic.file),
                             .details = toQt(joinPlaces(diagnostic.place, diagnostic.cause)),
                             .error = toQt(diagnostic.text())};
        if (diagnostic.severity >= Severity::Error && matchesSearch(row)) {
            rows.push_back(row);
        }
    }
    std::ranges::move(shownChunks(), std::back_inserter(rows));
    setRows(rows);
    emit currentChanged();
    emit listed();
}

} // namespace lanesmith
