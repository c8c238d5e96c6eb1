#include "app/scenarios/bot_plot.h"

#include "app/document/text.h"
#include "core/analysis/scenario_difficulty.h"
#include "core/run/run_plan.h"

namespace lanesmith {

BotPlot::BotPlot(Document& document) : MarkList(nullptr), m_document(document) {
    connect(&document, &Document::changed, this, &BotPlot::follow);
}

void BotPlot::setShown(bool shown) {
    m_shown = shown;
    follow();
}

QRectF BotPlot::extent() const {
    std::set<double> intended{1, 10};
    for (int index = 0; index < rowCount(); ++index) {
        intended.insert(at(index).from);
    }
    return {QPointF(*intended.begin() - 0.5, 0.5), QPointF(*intended.rbegin() + 0.5, 10.5)};
}

void BotPlot::openChunk(int index) {
    if (index >= 0 && index < std::ssize(m_ids)) {
        m_document.select({.chunk = m_ids[index]});
    }
}

void BotPlot::follow() {
    constexpr double farOff = 2.5;
    m_job.cancel();
    m_ids.clear();
    const Project& project = m_document.project();
    std::vector<Mark> marks;
    for (const std::string& id :
         m_shown ? chunksUsedBy(project, m_document.scenario()) : std::vector<std::string>()) {
        const Subject subject{project.chunks.at(id), m_document.scenario().rules,
                              rulesIn(m_document.scenario(), m_document.rules())};
        const auto known = m_estimates.find({m_document.selection().scenario, id});
        if (known == m_estimates.end() || known->second.subject != subject) {
            estimate(id, subject);
        } else if (const std::optional<double> score = known->second.score) {
            const int intended = subject.chunk.difficulty();
            m_ids.push_back(id);
            marks.push_back(
                {.from = static_cast<double>(intended),
                 .level = *score,
                 .amiss = std::abs(*score - intended) > farOff,
                 .tip = tr("%1: intended %2, and the bots estimate %3. Click to open it.")
                            .arg(toQt(id), QString::number(intended), QString::number(*score, 'f', 1))});
        }
    }
    assign(marks);
    emit plotted();
}

void BotPlot::estimate(const std::string& chunkId, const Subject& subject) {
    if (m_job.isRunning()) {
        return;
    }
    m_job.start(
        [subject](const std::stop_token& stop) {
            return scoreUnderRules(subject.chunk, subject.laneRules, subject.rules, stop);
        },
        [this, subject,
         key = std::pair(m_document.selection().scenario, chunkId)](std::optional<double> score) {
            m_estimates[key] = {subject, score};
            follow();
        });
}

} // namespace lanesmith
