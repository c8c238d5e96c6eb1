#pragma once

#include "app/common/row_model.h"
#include "app/document/latest_job.h"
#include "app/editor/preview.h"
#include "app/fairness/grade.h"
#include "core/suggest/tune_difficulty.h"

#include <QColor>

namespace lanesmith {

/// The lists have an entry for each column of the table.
struct TuneRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(int strip MEMBER strip)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(QStringList values MEMBER values)
    Q_PROPERTY(QStringList proposals MEMBER proposals)
    Q_PROPERTY(QList<bool> locks MEMBER locks)

public:
    int lane = 0;
    int strip = 0; ///< A lane has a row for each layer that moves, and one for each pulse.
    QString kind;
    QString label;
    QColor ink;
    QStringList values;    ///< Empty where the lane has no such field.
    QStringList proposals; ///< Empty where nothing would change.
    QList<bool> locks;

    bool operator==(const TuneRow&) const = default;
};

/// The Tune dialog: all that moves or switches in the selected chunk, its locks, and the values that would
/// give the window or the difficulty asked for. While it is active, it searches again whenever the question
/// changes.
class TuneTable : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fairness desk has it")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)
    Q_PROPERTY(bool toDifficulty MEMBER m_toDifficulty NOTIFY aimChanged)
    Q_PROPERTY(int difficulty MEMBER m_difficulty NOTIFY aimChanged)
    Q_PROPERTY(QString windowText READ windowText NOTIFY changed)
    Q_PROPERTY(QStringList headings READ headings NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(int grade READ grade NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(bool canApply READ canApply NOTIFY changed)

public:
    TuneTable(Document& document, Preview& preview);

    [[nodiscard]] QString windowText() const { return QString::number(m_request.windowMs); }
    /// Gives why not, if the text is no window.
    Q_INVOKABLE QString setWindowText(const QString& text);
    [[nodiscard]] QStringList headings() const;
    Q_INVOKABLE void toggleLock(int lane, int column, int strip = 0);
    /// Locks all of a lane or of a column, or frees it if all is locked.
    Q_INVOKABLE void toggleLane(int lane);
    Q_INVOKABLE void toggleColumn(int column);

    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] Grade::Level grade() const;
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] bool canApply() const { return m_tuning && m_tuning->chunk != m_document.chunk(); }
    /// One undo step.
    Q_INVOKABLE void apply();

signals:
    void activeChanged();
    void aimChanged();
    void changed();
    /// A search has ended, and this is the first row that it would change.
    void proposed(int row);

private:
    void toggle(const std::function<bool(int lane, int strip, int column)>& chosen);
    [[nodiscard]] QString figuresText() const;
    [[nodiscard]] QString changesText() const;
    [[nodiscard]] QString adviceText() const;
    [[nodiscard]] QString difficultyOutcome() const;
    void search();
    void list();

    Document& m_document;
    Preview& m_preview;
    bool m_active = false;
    bool m_toDifficulty = false;
    int m_difficulty = 5;
    TuneRequest m_request;
    Chunk m_lockedChunk;                      ///< The locks last for as long as they name the same lanes.
    std::optional<DifficultyTuning> m_tuning; ///< Its difficulties mean nothing if a window is the aim.
    LatestJob m_job;
};

} // namespace lanesmith
