#pragma once

#include "app/document/document.h"
#include "app/editor/row_model.h"

namespace lanesmith {

struct LibraryRow {
    Q_GADGET
    Q_PROPERTY(QString chunkId MEMBER chunkId)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString details MEMBER details)
    Q_PROPERTY(bool unsaved MEMBER unsaved)
    Q_PROPERTY(QString error MEMBER error)

public:
    QString chunkId; ///< Empty for a file that could not be read.
    QString title;
    QString details;
    bool unsaved = false;
    QString error;

    bool operator==(const LibraryRow&) const = default;
};

/// The project's chunks, and after them its files that could not be read.
class Library : public RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the library")
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY currentChanged)
    Q_PROPERTY(QString currentId READ currentId NOTIFY currentChanged)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentChanged)

public:
    explicit Library(Document& document);

    [[nodiscard]] QString search() const { return m_search; }
    void setSearch(const QString& search);
    [[nodiscard]] QString currentId() const;
    /// -1 if the search hides the selected chunk.
    [[nodiscard]] int currentRow() const;
    Q_INVOKABLE void selectRow(int row);

    Q_INVOKABLE void addChunk();
    Q_INVOKABLE void duplicateChunk();
    Q_INVOKABLE void removeChunk();
    /// Gives why not, if the id cannot be used.
    Q_INVOKABLE QString renameChunk(const QString& id);

signals:
    void currentChanged();

private:
    [[nodiscard]] bool isTaken(const std::string& id) const;
    void add(const QString& label, const std::string& wantedId, Chunk chunk);
    void describe(const std::string& id);
    void describeAll();
    void list();

    Document& m_document;
    QString m_search;
    std::map<std::string, LibraryRow> m_described; ///< So that an edit describes only its own chunk again.
};

} // namespace lanesmith
