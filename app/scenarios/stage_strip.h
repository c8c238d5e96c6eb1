#pragma once

#include "app/scenarios/run_strip.h"

namespace lanesmith {

struct StageRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString tip MEMBER tip)
    Q_PROPERTY(double from MEMBER from)
    Q_PROPERTY(double rows MEMBER rows)
    Q_PROPERTY(bool endless MEMBER endless)

public:
    QString title;
    QString tip;
    double from = 0;
    double rows = 0;
    bool endless = false;

    bool operator==(const StageRow&) const = default;
};

/// The stages of the selected scenario, in the order in which a run meets them.
class StageStrip : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the stages")
    /// -1 while the scenario is selected as a whole. Picking one has the preview look at it.
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY listed)
    Q_PROPERTY(QString currentTitle READ currentTitle NOTIFY listed)
    Q_PROPERTY(bool loops READ loops NOTIFY listed)
    /// The rows of them all.
    Q_PROPERTY(double lap READ lap NOTIFY listed)
    Q_PROPERTY(bool canAdd READ canAdd NOTIFY listed)

public:
    StageStrip(Document& document, const Preview& preview, RunStrip& run);

    [[nodiscard]] int current() const { return m_document.selection().stage.value_or(-1); }
    void setCurrent(int index);
    [[nodiscard]] QString currentTitle() const;
    [[nodiscard]] bool loops() const { return m_document.scenario().loopStages; }
    [[nodiscard]] double lap() const { return static_cast<double>(lapOf(m_document.scenario())); }
    [[nodiscard]] bool canAdd() const { return m_document.hasScenario() && rowCount() < limits::maxStages; }

    /// After the current one, or at the end.
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void moveBy(int places);
    Q_INVOKABLE void resize(int index, double rows);

signals:
    void listed();

private:
    void edit(const QString& label, Scenario edited, Scope selected);
    void list();

    Document& m_document;
    const Preview& m_preview;
    RunStrip& m_run;
};

} // namespace lanesmith
