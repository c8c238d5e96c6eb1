#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"

namespace lanesmith {

struct LibraryRow {
    Q_GADGET
    Q_PROPERTY(QString chunkId MEMBER chunkId)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString details MEMBER details)
    Q_PROPERTY(int difficulty MEMBER difficulty)
    Q_PROPERTY(bool unsaved MEMBER unsaved)
    Q_PROPERTY(QString error MEMBER error)

public:
    QString chunkId; ///< Empty for a file that could not be read.
    QString title;
    QString details;
    int difficulty = 0;
    QString contents; ///< The kinds, lane types and things in it, for the search.
    QString order;    ///< The title, such that "Level 2" sorts before "level 10".
    bool unsaved = false;
    QString error;

    bool operator==(const LibraryRow&) const = default;
};

/// The project's files that could not be read, and then its chunks by title.
class Library : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the library")
    Q_PROPERTY(QString search MEMBER m_search NOTIFY filterChanged)
    /// One of `tags`, or empty for any.
    Q_PROPERTY(QString tag MEMBER m_tag NOTIFY filterChanged)
    /// One of `difficulties`, or empty for any.
    Q_PROPERTY(QString difficulty MEMBER m_difficulty NOTIFY filterChanged)
    Q_PROPERTY(QStringList tags MEMBER m_tags NOTIFY choicesChanged)
    Q_PROPERTY(QStringList difficulties MEMBER m_difficulties NOTIFY choicesChanged)
    Q_PROPERTY(bool filtered READ isFiltered NOTIFY filterChanged)
    Q_PROPERTY(QString currentId READ currentId NOTIFY currentChanged)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentChanged)

public:
    explicit Library(Document& document);

    [[nodiscard]] bool isFiltered() const { return !(m_search + m_tag + m_difficulty).isEmpty(); }
    Q_INVOKABLE void clearFilters();
    [[nodiscard]] std::vector<LibraryRow> shownChunks() const;
    [[nodiscard]] QString currentId() const;
    /// -1 if the search hides the selected chunk.
    [[nodiscard]] int currentRow() const;
    Q_INVOKABLE void selectRow(int row);
    /// The project's tags that the last of these, which is still being typed, may become.
    Q_INVOKABLE QStringList completeTag(const QString& typed) const;

    /// A free id for a chunk that is about to be added. It will be listed, and saved beside the selected one.
    [[nodiscard]] std::string makeRoomFor(const std::string& wantedId);
    Q_INVOKABLE void addChunk();
    Q_INVOKABLE void duplicateChunk();
    Q_INVOKABLE void removeChunk();
    /// Until the chunk is first saved or given an id, its id follows its name.
    Q_INVOKABLE void nameChunk(const QString& name);
    /// Gives why not, if the id cannot be used.
    Q_INVOKABLE QString renameChunk(const QString& id);

signals:
    void currentChanged();
    void filterChanged();
    void choicesChanged();
    void listed();

private:
    [[nodiscard]] bool isTaken(const std::string& id) const;
    void add(const QString& label, const std::string& wantedId, Chunk chunk);
    [[nodiscard]] Patch moveChunk(const std::string& from, const std::string& to);
    /// Whether its row is now different.
    bool describe(const std::string& id);
    void describeAll();
    [[nodiscard]] bool matchesSearch(const LibraryRow& row) const;
    void listChoices();
    void list();

    Document& m_document;
    std::set<std::string> m_typedIds;
    /// Added since the filters were set. They are listed even if they do not match, or they would seem lost.
    std::set<std::string> m_newcomers;
    QString m_search;
    QString m_tag;
    QString m_difficulty;
    QStringList m_tags;
    QStringList m_difficulties;
    std::map<std::string, LibraryRow> m_described; ///< So that an edit describes only its own chunk again.
};

} // namespace lanesmith
