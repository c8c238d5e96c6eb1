#include "app/table/bot_ratings.h"

#include "core/analysis/difficulty.h"

namespace lanesmith {

BotRatings::BotRatings(Document& document) : m_document(document) {
    m_lull.setSingleShot(true);
    m_lull.setInterval(300);
    connect(&m_lull, &QTimer::timeout, this, &BotRatings::play);
    connect(&document, &Document::projectChanged, this, &BotRatings::forgetOutdated);
    connect(&document, &Document::opened, this, [this] {
        m_ratings.clear();
        forgetOutdated({});
    });
}

void BotRatings::setWanted(bool wanted) {
    m_wanted = wanted;
    play();
}

void BotRatings::forgetOutdated(const Patch& parts) {
    const Project& project = m_document.project();
    std::erase_if(m_ratings, [&](const auto& entry) {
        const auto& [id, rated] = entry;
        if (!parts.settings && parts.scenarios.empty() && !parts.chunks.contains(id)) {
            return false;
        }
        const auto now = project.chunks.find(id);
        return now == project.chunks.end() || now->second.lanes != rated.chunk.lanes ||
               now->second.width() != rated.chunk.width() || rulesOfChunk(project, id) != rated.rules;
    });
    m_job.cancel();
    if (m_wanted) {
        m_lull.start();
    }
    emit changed();
}

void BotRatings::play() {
    m_job.cancel();
    std::vector<Rated> unrated;
    for (const auto& [id, chunk] : m_document.project().chunks) {
        if (m_wanted && !knows(id)) {
            unrated.push_back({id, chunk, rulesOfChunk(m_document.project(), id)});
        }
    }
    const auto work = [unrated = std::move(unrated)](const std::stop_token& stop, const auto& report) {
        for (Rated each : unrated) {
            if (!stop.stop_requested()) {
                each.difficulty = suggestedDifficulty(each.chunk, each.rules, stop);
                report(std::move(each));
            }
        }
    };
    const auto take = [this](const Rated& rated) {
        m_ratings[rated.id] = rated;
        emit changed();
    };
    m_job.startReporting<Rated>(work, take, [] {});
}

} // namespace lanesmith
