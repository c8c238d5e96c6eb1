#pragma once

#include "app/document/latest_job.h"
#include "app/document/notices.h"
#include "app/replays/attempt_view.h"
#include "core/analysis/difficulty.h"
#include "core/analysis/replay_stats.h"

#include <QTimer>
#include <QUrl>

namespace lanesmith {

/// Playtesters' replays in the editor: one opened on the timeline, or a folder of them as figures for each
/// chunk and lane, beside the bots' estimate.
class ReplayShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest has the replays")
    Q_PROPERTY(QString folderName READ folderName NOTIFY folderRead)
    Q_PROPERTY(bool reading READ isReading NOTIFY folderRead)
    /// Each has a `title`, an `ending` and a `note`.
    Q_PROPERTY(QVariantList replays READ replays NOTIFY folderRead)
    /// The deadliest first. Each has an `id`, `name`, `attempts`, `deaths`, `older`, `completion` and `bots`.
    Q_PROPERTY(QVariantList chunks READ chunks NOTIFY counted)
    Q_PROPERTY(QString chunkId READ chunkId NOTIFY lanesChanged)
    /// Of the selected chunk, the furthest first. Each has a `lane`, `kind`, `attempts`, `deaths` by column,
    /// the `most` on any tile, `causes`, and the share of those who reached it that died on it: `rate`,
    /// `bots`.
    Q_PROPERTY(QVariantList lanes READ lanes NOTIFY lanesChanged)

public:
    ReplayShelf(Document& document, AttemptView& attempt, Notices& notices);

    /// Takes a replay or a folder of them. False, and does nothing, for anything else.
    Q_INVOKABLE bool open(const QUrl& url);
    Q_INVOKABLE void openFolderOf(const QUrl& replay) { open(replay.adjusted(QUrl::RemoveFilename)); }
    /// Where to start looking for one.
    Q_INVOKABLE QUrl likelyFolder() const;
    Q_INVOKABLE void openListed(int index);
    Q_INVOKABLE void readAgain();
    Q_INVOKABLE void close();
    Q_INVOKABLE void selectChunk(const QString& id, int lane = -1);

    [[nodiscard]] QString folderName() const;
    [[nodiscard]] bool isReading() const { return m_reading.isRunning(); }
    [[nodiscard]] QVariantList replays() const;
    [[nodiscard]] QVariantList chunks() const;
    [[nodiscard]] QString chunkId() const;
    [[nodiscard]] QVariantList lanes() const;

signals:
    void folderOpened();
    void folderRead();
    void counted();
    void lanesChanged();

private:
    /// The bots' results, with what they depend on, so that an edit has them play only what it changed.
    struct Estimate {
        Chunk chunk;
        Rules rules;
        std::optional<BotResults> results;
    };
    struct Figures {
        std::map<std::string, ChunkStats> chunks;
        std::map<std::string, Estimate> bots;

        /// Null if they cannot play it.
        [[nodiscard]] const BotResults* botsOn(const std::string& id) const;
    };

    void openReplay(const std::filesystem::path& path);
    void count();

    Document& m_document;
    AttemptView& m_attempt;
    Notices& m_notices;
    std::filesystem::path m_folder;
    ReplayStats m_stats;
    Figures m_figures;
    LatestJob m_reading;
    LatestJob m_counting;
    QTimer m_afterEdits;
};

} // namespace lanesmith
