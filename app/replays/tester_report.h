#pragma once

#include "app/replays/report.h"

namespace lanesmith {

/// Who played, and each of their runs.
class TesterReport : public lanesmith::Report {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shelf has the reports")
    /// By name. Each has a `name`, their `runs` and `notes`, their `best` score, and their mean `rating` or
    /// 0.
    Q_PROPERTY(QVariantList testers MEMBER m_rows NOTIFY testersChanged)
    Q_PROPERTY(int chosen MEMBER m_chosen NOTIFY changed)
    Q_PROPERTY(lanesmith::RunList* runs READ runs CONSTANT)

public:
    TesterReport(const StudyFindings& findings, AttemptView& attempt) : Report(findings), m_runs(attempt) {}

    void refresh() override;
    /// Every run of every tester.
    [[nodiscard]] CsvTable table() const override;

    [[nodiscard]] RunList* runs() { return &m_runs; }
    Q_INVOKABLE void choose(int row);

signals:
    void testersChanged();

private:
    std::vector<std::vector<RunList::Item>> m_testers;
    QVariantList m_rows;
    int m_chosen = 0;
    RunList m_runs;
};

} // namespace lanesmith
