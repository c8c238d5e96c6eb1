#pragma once

#include "app/fairness/grade.h"
#include "app/fairness/project_check.h"
#include "app/library/library.h"
#include "app/table/bot_ratings.h"

#include <set>

namespace lanesmith {

struct TableRow {
    Q_GADGET
    Q_PROPERTY(QString chunkId MEMBER chunkId)
    Q_PROPERTY(QStringList cells MEMBER cells)
    Q_PROPERTY(bool ticked MEMBER ticked)
    Q_PROPERTY(bool disputed MEMBER disputed)

public:
    QString chunkId;
    QStringList cells; ///< For each column.
    bool ticked = false;
    bool disputed = false; ///< The bots' suggestion is over a point from the stated difficulty.

    bool operator==(const TableRow&) const = default;
};

/// The chunks that the library's search and filters leave, sorted by a column, with edits of all that are
/// ticked.
class ChunkTable : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the table")
    /// The bots play, and the figures are kept up, only while someone is looking.
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY wantedChanged)
    Q_PROPERTY(Column sortColumn MEMBER m_column NOTIFY changed)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY changed)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)
    Q_PROPERTY(int tickedCount READ tickedCount NOTIFY changed)
    Q_PROPERTY(int hiddenCount READ hiddenCount NOTIFY changed)
    /// Of the ticked chunks, those that the bots have yet to play.
    Q_PROPERTY(int unratedCount READ unratedCount NOTIFY changed)
    /// What `setField` can set: the difficulty, and then fields of lanes.
    Q_PROPERTY(QStringList fields READ fields CONSTANT)

public:
    enum class Column { Name, Id, Difficulty, Suggested, Window, Lanes, Width, Types, Scenarios, Tags };
    Q_ENUM(Column)

    ChunkTable(Document& document, const Library& library, const ProjectCheck& check);

    [[nodiscard]] int currentRow() const { return rowWith(&TableRow::chunkId, m_library.currentId()); }
    [[nodiscard]] int tickedCount() const { return static_cast<int>(m_ticked.size()); }
    [[nodiscard]] int hiddenCount() const {
        return static_cast<int>(m_document.project().chunks.size()) - rowCount();
    }

    [[nodiscard]] int unratedCount() const;
    [[nodiscard]] static QStringList fields();

    /// Sorting by the same column again turns the order round.
    Q_INVOKABLE void sortBy(lanesmith::ChunkTable::Column column);
    Q_INVOKABLE void select(int row);
    /// With Shift, all the rows from the one that was toggled last.
    Q_INVOKABLE void toggle(int row, int modifiers);
    Q_INVOKABLE void toggleAll();

    // Each of these is one undo step. Tags have commas between them.
    Q_INVOKABLE void addTags(const QString& tags);
    Q_INVOKABLE void removeTags(const QString& tags);
    /// A field of lanes is set wherever there is one. Takes a change such as "*1.2" too, and gives why not.
    Q_INVOKABLE QString setField(int field, const QString& text);
    /// Gives each chunk the difficulty that the bots suggest.
    Q_INVOKABLE void acceptSuggestions();
    Q_INVOKABLE void removeTicked();

signals:
    void wantedChanged();
    void changed();

private:
    void editTicked(const QString& label, const std::function<std::optional<Chunk>(Chunk)>& edit);
    /// What is shown, and the number that it sorts by before that.
    using Cell = std::pair<std::int64_t, QString>;

    [[nodiscard]] Cell cellOf(const LibraryRow& row, Column column) const;
    void list();

    Document& m_document;
    const Library& m_library;
    const ProjectCheck& m_check;
    BotRatings m_bots;
    bool m_wanted = false;
    Column m_column = Column::Name;
    bool m_descending = false;
    std::set<QString> m_ticked; ///< Only ever rows that are listed.
    int m_lastToggled = 0;
    QTimer m_listing;
};

} // namespace lanesmith
