#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"

#include <QTimer>

namespace lanesmith {

/// The difficulty that the bots suggest for each chunk. They play only while someone is looking.
class BotRatings : public QObject {
    Q_OBJECT

public:
    explicit BotRatings(Document& document);

    void setWanted(bool wanted);
    /// Whether they have played the chunk as it is now.
    [[nodiscard]] bool knows(const std::string& id) const { return m_ratings.contains(id); }
    /// Nothing until then, or if the chunk is in error.
    [[nodiscard]] std::optional<int> of(const std::string& id) const {
        return knows(id) ? m_ratings.at(id).difficulty : std::nullopt;
    }

signals:
    void changed();

private:
    /// With all that it depends on.
    struct Rated {
        std::string id;
        Chunk chunk;
        Rules rules;
        std::optional<int> difficulty;
    };

    void forgetOutdated(const Patch& parts);
    void play();

    Document& m_document;
    bool m_wanted = false;
    std::map<std::string, Rated> m_ratings;
    QTimer m_lull;
    LatestJob m_job;
};

} // namespace lanesmith
