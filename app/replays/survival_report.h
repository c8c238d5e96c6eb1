#pragma once

#include "app/replays/report.h"

#include <QPolygonF>

namespace lanesmith {

/// How far testers get in each scenario, and what they die of.
class SurvivalReport : public lanesmith::Report {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shelf has the reports")
    /// Each has a `name` and its `runs`.
    Q_PROPERTY(QVariantList scenarios MEMBER m_rows NOTIFY scenariosChanged)
    Q_PROPERTY(int chosen MEMBER m_chosen NOTIFY changed)
    /// The percentage still alive by row, in runs of the project as it is, and in older ones.
    Q_PROPERTY(QList<QPointF> curve MEMBER m_curve NOTIFY changed)
    Q_PROPERTY(QList<QPointF> olderCurve MEMBER m_olderCurve NOTIFY changed)
    Q_PROPERTY(int lives MEMBER m_lives NOTIFY changed)
    Q_PROPERTY(int olderLives MEMBER m_olderLives NOTIFY changed)
    Q_PROPERTY(double lastRow MEMBER m_lastRow NOTIFY changed)
    /// The commonest first. Each has a `name`, its `deaths` and their `share`.
    Q_PROPERTY(QVariantList causes MEMBER m_causes NOTIFY changed)

public:
    using Report::Report;

    void refresh() override;
    [[nodiscard]] CsvTable table() const override;
    Q_INVOKABLE void choose(int row);

signals:
    void scenariosChanged();

private:
    using Runs = std::vector<const PlayedRun*>;

    [[nodiscard]] Runs among(const Runs& runs, bool older) const;

    std::vector<Runs> m_scenarios;
    QVariantList m_rows;
    int m_chosen = 0;
    QList<QPointF> m_curve;
    QList<QPointF> m_olderCurve;
    int m_lives = 0;
    int m_olderLives = 0;
    double m_lastRow = 1;
    QVariantList m_causes;
};

} // namespace lanesmith
