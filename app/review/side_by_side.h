#pragma once

#include "app/common/row_model.h"
#include "app/editor/preview.h"
#include "app/review/chunk_view.h"
#include "core/review/comparison.h"

namespace lanesmith {

struct ChangeRow {
    Q_GADGET
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString mark MEMBER mark)
    Q_PROPERTY(bool ofLane MEMBER ofLane)

public:
    QString words;
    QString mark; ///< An icon for its fate.
    bool ofLane = false;

    bool operator==(const ChangeRow&) const = default;
};

[[nodiscard]] QString markOf(Fate fate);

/// The two versions of one file, with a row for each thing that differs.
class SideBySide : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The review has it")
    Q_PROPERTY(lanesmith::Playhead* playhead READ playhead CONSTANT)
    Q_PROPERTY(lanesmith::ChunkView* before READ before CONSTANT)
    Q_PROPERTY(lanesmith::ChunkView* after READ after CONSTANT)
    Q_PROPERTY(bool showsChunk READ showsChunk NOTIFY changed)
    /// Of each version: the window, the difficulty and the proof, as far as they are known.
    Q_PROPERTY(QStringList figuresBefore READ figuresBefore NOTIFY changed)
    Q_PROPERTY(QStringList figuresAfter READ figuresAfter NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    /// Whose lane alone is marked, or -1 for all of them.
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)
    Q_PROPERTY(bool canTakeBackAll READ canTakeBackAll NOTIFY changed)

public:
    SideBySide(Document& document, const Preview& preview);

    using Version = std::shared_ptr<const ProjectFolder>;
    void show(const PartDiff& diff, Version before, Version after);
    void clear();

    Q_INVOKABLE void select(int row);
    // Each is one undo step.
    Q_INVOKABLE void takeBack(int row);
    Q_INVOKABLE void takeBackAll();

    [[nodiscard]] Playhead* playhead() { return &m_playhead; }
    [[nodiscard]] ChunkView* before() { return &m_beforeView; }
    [[nodiscard]] ChunkView* after() { return &m_afterView; }
    [[nodiscard]] bool showsChunk() const { return m_before && m_diff.subject == Subject::Chunk; }
    [[nodiscard]] QStringList figuresBefore() const { return textsOf(m_diff.before); }
    [[nodiscard]] QStringList figuresAfter() const { return textsOf(m_diff.after); }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] int currentRow() const { return m_current; }
    [[nodiscard]] bool canTakeBackAll() const {
        return showsChunk() || (m_diff.subject == Subject::Scenario && m_diff.fate != Fate::Affected);
    }

signals:
    void changed();

private:
    /// Null for a row that is about no lane.
    [[nodiscard]] const LaneDiff* laneAt(int row) const;
    [[nodiscard]] QStringList textsOf(const Figures& figures) const;
    void rate();

    Document& m_document;
    const Preview& m_preview;
    PartDiff m_diff;
    Version m_before;
    Version m_after;
    int m_current = -1;
    Playhead m_playhead;
    ChunkView m_beforeView{m_playhead};
    ChunkView m_afterView{m_playhead};
    LatestJob m_job;
};

} // namespace lanesmith
