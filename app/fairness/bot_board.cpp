#include "app/fairness/bot_board.h"

#include "app/editor/lane_look.h"

namespace lanesmith {

BotBoard::BotBoard(Document& document) : RowModel(HeatRow::staticMetaObject), m_document(document) {
    m_lull.setSingleShot(true);
    m_lull.setInterval(120);
    connect(&m_lull, &QTimer::timeout, this, &BotBoard::play);
    connect(&document, &Document::changed, this, &BotBoard::follow);
    connect(this, &BotBoard::wantedChanged, this, &BotBoard::follow);
}

void BotBoard::follow() {
    const Chunk& chunk = m_document.chunk();
    const Question question = m_wanted && m_document.hasChunk()
                                  ? Question{chunk.lanes, chunk.width(), m_document.chunkRules()}
                                  : Question{};
    if (std::exchange(m_asked, question) != question) {
        m_job.cancel();
        if (question == Question{}) {
            m_lull.stop();
            m_estimate.reset();
        } else {
            m_lull.start();
        }
    }
    list();
}

void BotBoard::play() {
    m_job.start(
        [chunk = m_document.chunk(), rules = m_document.chunkRules()](const std::stop_token& stop) {
            return estimateDifficulty(chunk, rules, usualAttempts, stop);
        },
        [this](std::optional<DifficultyEstimate> estimate) {
            m_estimate = std::move(estimate);
            list();
        });
}

void BotBoard::list() {
    std::vector<HeatRow> rows;
    for (int index = 0; const Lane& lane : m_asked.lanes) {
        const LaneLook look = lookOf(lane, m_document.catalogue());
        HeatRow row{index, look.icon, look.object, m_document.selection().lanes.contains(index),
                    QList<int>(skills.size())};
        for (int bot = 0; m_estimate && bot < std::ssize(skills); ++bot) {
            const std::vector<int>& deaths = m_estimate->bots[bot].deaths;
            row.deaths[bot] = index < std::ssize(deaths) ? deaths[index] : 0;
        }
        rows.push_back(row);
        ++index;
    }
    setRows(rows);
    emit changed();
}

QList<double> BotBoard::survival() const {
    QList<double> shares(skills.size());
    if (m_estimate) {
        std::ranges::transform(m_estimate->bots, shares.begin(), &BotResults::survival);
    }
    return shares;
}

int BotBoard::mostDeaths() const {
    int most = 0;
    for (int row = 0; row < rowCount(); ++row) {
        most = std::max(most, std::ranges::max(rowAt<HeatRow>(row).deaths));
    }
    return most;
}

QString BotBoard::nameOf(int bot) {
    return QStringList{tr("Novice"), tr("Regular"), tr("Expert")}.value(bot);
}

QString BotBoard::traitsOf(int bot) {
    return tr("hop error %1 ms").arg(skills.at(bot).hopErrorMs);
}

void BotBoard::useSuggestion() {
    if (m_estimate && !isBusy()) {
        Chunk chunk = m_document.chunk();
        chunk.statedDifficulty = m_estimate->suggested;
        m_document.editChunk(tr("Use Suggested Difficulty"), std::move(chunk));
    }
}

} // namespace lanesmith
