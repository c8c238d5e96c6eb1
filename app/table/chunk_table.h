#pragma once

#include "app/library/library.h"

namespace lanesmith {

/// The chunks that the library's search and filters leave, sorted by a column, with edits of all that are
/// ticked.
class ChunkTable : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the table")
    Q_PROPERTY(Column sortColumn MEMBER m_column NOTIFY changed)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY changed)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)
    Q_PROPERTY(int tickedCount READ tickedCount NOTIFY changed)
    Q_PROPERTY(int hiddenCount READ hiddenCount NOTIFY changed)

public:
    enum class Column { Name, Id, Difficulty, Lanes, Width, Tags };
    Q_ENUM(Column)

    ChunkTable(Document& document, const Library& library);

    [[nodiscard]] int currentRow() const { return rowWith(&LibraryRow::chunkId, m_library.currentId()); }
    [[nodiscard]] int tickedCount() const { return static_cast<int>(m_ticked.size()); }
    [[nodiscard]] int hiddenCount() const {
        return static_cast<int>(m_document.project().chunks.size()) - rowCount();
    }

    /// Sorting by the same column again turns the order round.
    Q_INVOKABLE void sortBy(lanesmith::ChunkTable::Column column);
    Q_INVOKABLE void select(int row);
    /// With Shift, all the rows from the one that was toggled last.
    Q_INVOKABLE void toggle(int row, int modifiers);
    Q_INVOKABLE void toggleAll();

    // Each of these is one undo step. Tags have commas between them.
    Q_INVOKABLE void addTags(const QString& tags);
    Q_INVOKABLE void removeTags(const QString& tags);
    /// Gives why not.
    Q_INVOKABLE QString setDifficulty(const QString& text);
    Q_INVOKABLE void removeTicked();

signals:
    void changed();

private:
    void editTicked(const QString& label, const std::function<std::optional<Chunk>(Chunk)>& edit);
    void list();

    Document& m_document;
    const Library& m_library;
    Column m_column = Column::Name;
    bool m_descending = false;
    std::set<QString> m_ticked; ///< Only ever rows that are listed.
    int m_lastToggled = 0;
};

} // namespace lanesmith
