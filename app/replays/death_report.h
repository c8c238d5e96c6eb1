#pragma once

#include "app/replays/report.h"

namespace lanesmith {

/// Where testers die: by chunk, by tile of the chosen one, and one by one. Shares are -1 where there is
/// nothing to go by.
class DeathReport : public lanesmith::Report {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shelf has the reports")
    /// The most deaths first. Each has an `id`, a `name`, its `attempts`, `isOlder`, `others` (attempts on
    /// other versions), `deaths`, their `share` from `low` to `high`, the share that the `bots` predict, and
    /// whether that `isOff`.
    Q_PROPERTY(QVariantList chunks MEMBER m_chunks NOTIFY chunksChanged)
    Q_PROPERTY(QString fitText READ fitText NOTIFY chunksChanged)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    /// Of the chosen chunk as it was played, the furthest first. Each has a `lane`, `kind`, `attempts`,
    /// `deaths` by column, the `most` on any tile, and the share of those who reached it that died on it:
    /// `rate`, `bots`.
    Q_PROPERTY(QVariantList lanes MEMBER m_lanes NOTIFY lanesChanged)
    /// The column and the lane whose deaths are listed. Either may be -1, for all.
    Q_PROPERTY(int column MEMBER m_column NOTIFY changed)
    Q_PROPERTY(int lane MEMBER m_lane NOTIFY changed)
    Q_PROPERTY(lanesmith::RunList* deaths READ deaths CONSTANT)

public:
    DeathReport(const StudyFindings& findings, Document& document, AttemptView& attempt);

    void refresh() override;
    [[nodiscard]] CsvTable table() const override;

    [[nodiscard]] QString fitText() const;
    [[nodiscard]] int chosen() const;
    [[nodiscard]] RunList* deaths() { return &m_deaths; }
    /// These select it in the project too, if it is there.
    Q_INVOKABLE void choose(int row);
    Q_INVOKABLE void chooseCell(int lane, int column);

signals:
    void chunksChanged();
    void lanesChanged();

private:
    void show(const std::string& id);
    void listLanes();
    void listDeaths();
    [[nodiscard]] const ChunkVersion& versionOf(const std::string& id) const;
    /// Null until they have played it, or if they cannot.
    [[nodiscard]] const BotResults* botsOn(const std::string& id) const;
    [[nodiscard]] double predictedOn(const std::string& id) const;
    [[nodiscard]] std::string nameOf(const std::string& id) const;

    Document& m_document;
    std::vector<std::string> m_ids; ///< In the order of `chunks`.
    QVariantList m_chunks;
    std::string m_chosen;
    QVariantList m_lanes;
    int m_column = -1;
    int m_lane = -1;
    RunList m_deaths;
};

} // namespace lanesmith
