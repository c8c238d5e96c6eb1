#include "app/table/chunk_table.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "app/library/typed_tags.h"
#include "core/analysis/wording.h"
#include "core/edit/lane_edits.h"
#include "core/suggest/ingredients.h"
#include "core/world/lane_values.h"

#include <ranges>

namespace lanesmith {
namespace {

constexpr std::array bulkFields{Field::Speed,  Field::Interval,    Field::Gap,    Field::Length,
                                Field::Period, Field::PulsePeriod, Field::PulseOn};

QString setDifficultyOf(Chunk& chunk, const QString& text) {
    const TypedValue typed =
        readTyped(text, Unit::Count, {-limits::maxDifficulty, limits::maxDifficulty}, chunk.difficulty());
    chunk.statedDifficulty = static_cast<int>(typed.value.value_or(chunk.difficulty()));
    return typed.refusal;
}

/// Gives why not, for the first part that cannot take it.
QString setThroughout(Chunk& chunk, Field field, const QString& text, int& partsSet) {
    QString refusal;
    for (int index = 0; Lane & lane : chunk.lanes) {
        const Lane before = lane;
        before.forEachPart([&](PartIndex at) {
            if (const FieldSpec* spec = findField(before.part(at), field);
                spec != nullptr && refusal.isEmpty()) {
                const TypedSetting typed = readTypedSetting(text, *spec, before.part(at).effective(*spec),
                                                            valuesOf(before, at, 0)[field]);
                lane = withSetting(std::move(lane), at, field, typed.setting.value_or(Setting()));
                refusal =
                    typed.setting ? QString() : ChunkTable::tr("lane %1: %2").arg(index).arg(typed.refusal);
                ++partsSet;
            }
        });
        ++index;
    }
    return refusal;
}

} // namespace

ChunkTable::ChunkTable(Document& document, const Library& library, const ProjectCheck& check)
    : RowModel(TableRow::staticMetaObject), m_document(document), m_library(library), m_check(check),
      m_bots(document) {
    connect(&library, &Library::listed, this, &ChunkTable::list);
    connect(&library, &Library::currentChanged, this, &ChunkTable::changed);
    connect(this, &ChunkTable::wantedChanged, this, [this] {
        m_bots.setWanted(m_wanted);
        list();
    });

    // News comes in bursts, and some of it before the library has heard of an edit.
    m_listing.setSingleShot(true);
    m_listing.setInterval(100);
    connect(&m_listing, &QTimer::timeout, this, &ChunkTable::list);
    const auto listSoon = [this] {
        if (m_wanted && !m_listing.isActive()) {
            m_listing.start();
        }
    };
    connect(&check, &ProjectCheck::changed, this, listSoon);
    connect(&m_bots, &BotRatings::changed, this, listSoon);
}

int ChunkTable::unratedCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_ticked, [&](const QString& id) { return !m_bots.knows(id.toStdString()); }));
}

QStringList ChunkTable::fields() {
    QStringList labels{tr("Difficulty")};
    for (const Field field : bulkFields) {
        const QString label = toQt(generalSpec(field).label);
        labels << (isOfPulse(field) ? tr("Pulse: %1").arg(label.toLower()) : label);
    }
    return labels;
}

void ChunkTable::sortBy(Column column) {
    m_descending = std::exchange(m_column, column) == column && !m_descending;
    list();
}

void ChunkTable::select(int row) {
    m_document.select({.chunk = rowAt<TableRow>(row).chunkId.toStdString()});
}

void ChunkTable::toggle(int row, int modifiers) {
    const int from = (modifiers & Qt::ShiftModifier) != 0 ? m_lastToggled : row;
    const bool tick = !rowAt<TableRow>(row).ticked;
    for (int each = std::min(from, row); each <= std::max(from, row); ++each) {
        if (const QString id = rowAt<TableRow>(each).chunkId; tick) {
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
        m_ticked.insert(rowAt<TableRow>(row).chunkId);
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

QString ChunkTable::setField(int field, const QString& text) {
    Patch patch;
    int partsSet = 0;
    for (const QString& id : m_ticked) {
        Chunk& chunk =
            patch.chunks[id.toStdString()].emplace(m_document.project().chunks.at(id.toStdString()));
        const QString refusal = field == 0 ? setDifficultyOf(chunk, text)
                                           : setThroughout(chunk, bulkFields.at(field - 1), text, partsSet);
        if (!refusal.isEmpty()) {
            return tr("%1: %2").arg(toQt(chunkTitle(m_document.project(), id.toStdString())), refusal);
        }
    }
    m_document.apply(tr("Set %1").arg(fields().at(field)), std::move(patch));
    return field > 0 && partsSet == 0 ? tr("No lane of the ticked chunks has this field.") : QString();
}

void ChunkTable::acceptSuggestions() {
    Patch patch;
    for (const QString& ticked : m_ticked) {
        const std::string id = ticked.toStdString();
        if (const Chunk& chunk = m_document.project().chunks.at(id);
            m_bots.of(id).value_or(chunk.difficulty()) != chunk.difficulty()) {
            patch.chunks[id].emplace(chunk).statedDifficulty = m_bots.of(id);
        }
    }
    m_document.apply(tr("Use Suggested Difficulties"), std::move(patch));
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

ChunkTable::Cell ChunkTable::cellOf(const LibraryRow& row, Column column) const {
    const std::string id = row.chunkId.toStdString();
    const Project& project = m_document.project();
    const Chunk& chunk = project.chunks.at(id);
    const auto number = [](int value) { return Cell(value, QString::number(value)); };
    const auto unknown = [](bool isInError) { return Cell(-1, isInError ? tr("–") : tr("…")); };
    QStringList names;
    switch (column) {
    case Column::Name:
        return {0, row.title};
    case Column::Id:
        return {0, row.chunkId};
    case Column::Difficulty:
        return number(chunk.difficulty());
    case Column::Suggested:
        return m_bots.of(id) ? number(*m_bots.of(id)) : unknown(m_bots.knows(id));
    case Column::Window:
        if (const ChunkReport* report = m_check.reportOf(id); report != nullptr && report->sample) {
            return {report->sample->worst().rating.windowMs(), windowText(report->sample->worst().rating)};
        }
        return unknown(m_check.reportOf(id) != nullptr);
    case Column::Lanes:
        return number(chunk.laneCount());
    case Column::Width:
        return number(chunk.width());
    case Column::Types:
        std::ranges::transform(ingredientsIn(chunk), std::back_inserter(names), toQt);
        return {0, names.join(", ")};
    case Column::Scenarios:
        for (const auto& [scenarioId, scenario] : project.scenarios) {
            if (isUsedBy(scenario, id, chunk)) {
                names << toQt(scenarioTitle(project, scenarioId));
            }
        }
        return {names.size(), names.isEmpty() ? tr("none") : names.join(", ")};
    case Column::Tags:
        break;
    }
    return {0, tagsText(chunk.tags)};
}

void ChunkTable::list() {
    std::vector<std::pair<Cell, TableRow>> sorted;
    std::set<QString> stillTicked;
    for (const LibraryRow& shown : m_library.shownChunks()) {
        const int suggested = m_bots.of(shown.chunkId.toStdString()).value_or(shown.difficulty);
        TableRow row{.chunkId = shown.chunkId,
                     .ticked = m_ticked.contains(shown.chunkId),
                     .disputed = std::abs(suggested - shown.difficulty) > 1};
        for (int column = 0; m_wanted && column <= static_cast<int>(Column::Tags); ++column) {
            row.cells << cellOf(shown, static_cast<Column>(column)).second;
        }
        if (row.ticked) {
            stillTicked.insert(row.chunkId);
        }
        // By name is the library's own order.
        sorted.emplace_back(m_column == Column::Name ? Cell() : cellOf(shown, m_column), std::move(row));
    }
    m_ticked = std::move(stillTicked);

    std::ranges::stable_sort(sorted, {}, &std::pair<Cell, TableRow>::first);
    std::vector<TableRow> rows;
    std::ranges::move(std::views::values(sorted), std::back_inserter(rows));
    if (m_descending) {
        std::ranges::reverse(rows);
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
