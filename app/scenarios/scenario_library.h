#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "app/document/notices.h"

namespace lanesmith {

struct ScenarioRow {
    Q_GADGET
    Q_PROPERTY(QString scenarioId MEMBER scenarioId)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString type MEMBER type)
    Q_PROPERTY(bool finite MEMBER finite)
    Q_PROPERTY(bool unsaved MEMBER unsaved)

public:
    QString scenarioId;
    QString title;
    QString type;
    bool finite = false;
    bool unsaved = false;

    bool operator==(const ScenarioRow&) const = default;
};

/// The project's scenarios.
class ScenarioLibrary : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the library")
    Q_PROPERTY(QString currentId READ currentId NOTIFY listed)
    Q_PROPERTY(QString currentTitle READ currentTitle NOTIFY listed)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY listed)
    /// How many standard scenarios a project without any of its own plays.
    Q_PROPERTY(int standardCount READ standardCount NOTIFY listed)

public:
    ScenarioLibrary(Document& document, Notices& notices);

    [[nodiscard]] QString currentId() const;
    [[nodiscard]] QString currentTitle() const { return rowAt<ScenarioRow>(currentRow()).title; }
    /// -1 while a chunk is selected.
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] int standardCount() const { return static_cast<int>(standardOnes().scenarios.size()); }
    Q_INVOKABLE void selectRow(int row);

    Q_INVOKABLE void add();
    Q_INVOKABLE void addStandard();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    /// Gives why not, if the id cannot be used.
    Q_INVOKABLE QString rename(const QString& id);

signals:
    void listed();

private:
    [[nodiscard]] Patch standardOnes() const;
    [[nodiscard]] bool isTaken(const std::string& id) const;
    void add(const QString& label, const std::string& wantedId, Scenario scenario);
    void list();

    Document& m_document;
    Notices& m_notices;
};

} // namespace lanesmith
