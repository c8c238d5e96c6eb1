#pragma once

#include "app/editor/preview.h"
#include "app/playtest/live_run.h"

namespace lanesmith {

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
    /// Which of the timeline's tracks, from the top, a replay's player is on at the playhead.
    Q_PROPERTY(int track MEMBER m_trackIndex NOTIFY trackChanged)

public:
    AttemptView(Document& document, Preview& preview);

    /// It is shown whenever the chunk is.
    void showCrossing(const std::string& chunkId, const Attempt& attempt);
    void showReplay(const SharedPlan& plan, const Attempt& attempt, const QString& title,
                    const QString& note);
    /// Keeps a run of a scenario for `showLastRun`, since showing it at once would hide the scenario.
    void offerRun(const SharedPlan& plan, const Attempt& attempt, const QString& title);
    [[nodiscard]] bool hasLastRun() const { return static_cast<bool>(m_showLastRun); }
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

private:
    void followPreview();
    void followPlayhead();
    void simulate(const SharedPlan& plan, const Attempt& attempt);
    void decorate(Overlay& overlay) const;

    Document& m_document;
    Preview& m_preview;
    std::string m_chunkId;
    std::optional<Attempt> m_crossing;
    std::function<void()> m_showLastRun;
    bool m_showsReplay = false;
    int m_designersColumn = 0; ///< To go back to after a replay.

    QString m_title;
    QString m_note;
    Track m_track;
    Outcome m_outcome;
    PickedUp m_pickedUp;
    int m_trackIndex = 0;
};

} // namespace lanesmith
