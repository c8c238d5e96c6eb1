#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "core/analysis/difficulty.h"

#include <QColor>
#include <QTimer>

namespace lanesmith {

struct HeatRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(bool selected MEMBER selected)
    Q_PROPERTY(QList<int> deaths MEMBER deaths)

public:
    int lane = 0;
    QString kind;
    QColor ink;
    bool selected = false;
    QList<int> deaths; ///< For each bot.

    bool operator==(const HeatRow&) const = default;
};

/// How the bots fare on the selected chunk, with a row for each lane.
class BotBoard : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")
    /// The bots play only while someone is looking.
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY wantedChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    /// 0 without an estimate.
    Q_PROPERTY(int suggested READ suggested NOTIFY changed)
    Q_PROPERTY(int stated READ stated NOTIFY changed)
    Q_PROPERTY(int attempts READ attempts CONSTANT)
    /// For each bot, from 0 to 1.
    Q_PROPERTY(QList<double> survival READ survival NOTIFY changed)
    /// Of any one bot on any one lane.
    Q_PROPERTY(int mostDeaths READ mostDeaths NOTIFY changed)

public:
    explicit BotBoard(Document& document);

    [[nodiscard]] bool isBusy() const { return m_lull.isActive() || m_job.isRunning(); }
    [[nodiscard]] int suggested() const { return m_estimate ? m_estimate->suggested : 0; }
    [[nodiscard]] int stated() const { return m_document.chunk().difficulty(); }
    [[nodiscard]] static int attempts() { return usualAttempts; }
    [[nodiscard]] QList<double> survival() const;
    [[nodiscard]] int mostDeaths() const;
    Q_INVOKABLE static QString nameOf(int bot);
    Q_INVOKABLE static QString traitsOf(int bot);

    Q_INVOKABLE void useSuggestion();

signals:
    void wantedChanged();
    void changed();

private:
    /// All that the estimate depends on.
    struct Question {
        std::vector<Lane> lanes;
        int width = 0;
        Rules rules;

        bool operator==(const Question&) const = default;
    };

    void follow();
    void play();
    void list();

    Document& m_document;
    bool m_wanted = false;
    Question m_asked;
    std::optional<DifficultyEstimate> m_estimate;
    QTimer m_lull;
    LatestJob m_job;
};

} // namespace lanesmith
