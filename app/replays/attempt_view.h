#pragma once

#include "app/editor/preview.h"
#include "app/playtest/live_run.h"
#include "core/format/replay_file.h"

namespace lanesmith {

struct ShownRun : Recording {
    SharedPlan plan;
    QString title;
};

/// An attempt in the editor: a line on the timeline, and a figure in the preview that follows the playhead.
/// A crossing of a chunk is simulated again whenever that chunk is edited. A replay brings its own world.
class AttemptView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest has the attempt")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(bool fatal READ isFatal NOTIFY changed)
    Q_PROPERTY(bool hasLastRun READ hasLastRun NOTIFY changed)
    /// Whether it is a replay, and the project has the chunk that `openChunk` would open.
    Q_PROPERTY(bool canOpenChunk READ canOpenChunk NOTIFY trackChanged)
    /// Which of the timeline's tracks, from the top, a replay's player is on at the playhead.
    Q_PROPERTY(int track MEMBER m_trackIndex NOTIFY trackChanged)

public:
    AttemptView(Document& document, Preview& preview);

    /// It is shown whenever the chunk is.
    void showCrossing(const std::string& chunkId, const Attempt& attempt, const QString& title,
                      const QString& note = {});
    void showReplay(ShownRun run);
    /// Opens the chunk that the player is in at `tick`, as it was served and rolled, with their way through
    /// it. Where that cannot be done, it shows the whole run.
    void showMoment(ShownRun run, Tick tick);
    /// That of the replay at the playhead or, between chunks, where it ended.
    Q_INVOKABLE void openChunk();
    [[nodiscard]] bool canOpenChunk() const;
    /// Keeps a run of a scenario for `showLastRun`, since showing it at once would hide the scenario.
    void offerRun(ShownRun run);
    [[nodiscard]] bool hasLastRun() const { return m_lastRun.has_value(); }
    Q_INVOKABLE void showLastRun();
    Q_INVOKABLE void dismiss();
    Q_INVOKABLE void seekToEnd();

    [[nodiscard]] bool isShown() const { return !m_track.empty(); }
    [[nodiscard]] const Track& track() const { return m_track; }
    [[nodiscard]] const Outcome& outcome() const { return m_outcome; }
    [[nodiscard]] bool isFatal() const { return m_outcome.death.has_value(); }
    [[nodiscard]] QString caption() const;

signals:
    void changed();
    void trackChanged();
    void momentShown();

private:
    struct Crossing {
        std::string chunkId;
        Attempt attempt;
        QString title;
        QString note;
    };

    [[nodiscard]] Tick tickToOpen() const;
    /// Of the replay. Null if the player is in none then.
    [[nodiscard]] const PlacedChunk* chunkAt(Tick tick) const;
    [[nodiscard]] QString placeText() const;
    void followPreview();
    void followPlayhead();
    void simulate(const SharedPlan& plan, const Attempt& attempt);
    void decorate(Overlay& overlay) const;

    Document& m_document;
    Preview& m_preview;
    std::optional<Crossing> m_crossing;
    std::optional<ShownRun> m_lastRun;
    std::optional<ShownRun> m_replay; ///< While it is shown.
    int m_designersColumn = 0;        ///< To go back to after a replay.

    QString m_title;
    QString m_note;
    Track m_track;
    Outcome m_outcome;
    PickedUp m_pickedUp;
    int m_trackIndex = 0;
};

} // namespace lanesmith
