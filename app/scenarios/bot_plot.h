#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"
#include "app/scenarios/mark_list.h"

#include <QRectF>

namespace lanesmith {

/// Each chunk of the selected scenario, with its intended difficulty across and the bots' estimate up.
/// The bots play it as the scenario's rules leave it, and only while the plot is on show.
class BotPlot : public lanesmith::MarkList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the plot")
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY plotted)
    Q_PROPERTY(bool busy READ isBusy NOTIFY plotted)
    Q_PROPERTY(QRectF extent READ extent NOTIFY plotted)

public:
    explicit BotPlot(Document& document);

    [[nodiscard]] bool isShown() const { return m_shown; }
    void setShown(bool shown);
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] QRectF extent() const;
    Q_INVOKABLE void openChunk(int index);

signals:
    void plotted();

private:
    struct Subject {
        Chunk chunk;
        std::vector<LaneRule> laneRules;
        Rules rules;

        bool operator==(const Subject&) const = default;
    };
    struct Estimate {
        Subject subject;
        std::optional<double> score;
    };

    /// Plots what is known, and sets the bots on the first chunk that is not.
    void follow();
    void estimate(const std::string& chunkId, const Subject& subject);

    Document& m_document;
    bool m_shown = false;
    /// By the ids of a scenario and a chunk.
    std::map<std::pair<std::string, std::string>, Estimate> m_estimates;
    std::vector<std::string> m_ids; ///< Of the marks.
    LatestJob m_job;
};

} // namespace lanesmith
