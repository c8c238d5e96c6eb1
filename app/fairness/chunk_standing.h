#pragma once

#include "app/fairness/grade.h"
#include "app/fairness/project_check.h"

#include <QPointer>

namespace lanesmith {

/// What the checks last found of one chunk.
class ChunkStanding : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::ProjectCheck* check READ check WRITE setCheck NOTIFY changed REQUIRED)
    Q_PROPERTY(QString chunkId READ chunkId WRITE setChunkId NOTIFY changed REQUIRED)
    Q_PROPERTY(bool stale READ isStale NOTIFY changed)
    /// Of its gravest problem, hints aside.
    Q_PROPERTY(int grade READ grade NOTIFY changed)
    /// The sample in a sentence, and the problems.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// 0 without a sample, and then the rest is empty.
    Q_PROPERTY(int sampleSize READ sampleSize NOTIFY changed)
    Q_PROPERTY(QString shareText READ shareText NOTIFY changed)
    Q_PROPERTY(QString worstText READ worstText NOTIFY changed)
    Q_PROPERTY(int worstGrade READ worstGrade NOTIFY changed)
    /// Whether other seeds give other copies.
    Q_PROPERTY(bool rolls READ rolls NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] ProjectCheck* check() const { return m_check; }
    void setCheck(ProjectCheck* check);
    [[nodiscard]] QString chunkId() const { return QString::fromStdString(m_id); }
    void setChunkId(const QString& id);

    [[nodiscard]] bool isStale() const { return m_check && m_check->isStale(m_id); }
    [[nodiscard]] Grade::Level grade() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] int sampleSize() const { return sample() ? sample()->size() : 0; }
    [[nodiscard]] QString shareText() const;
    [[nodiscard]] QString worstText() const {
        return sample() ? windowText(sample()->worst().rating) : QString();
    }
    [[nodiscard]] Grade::Level worstGrade() const;
    [[nodiscard]] bool rolls() const;

signals:
    void changed();

private:
    [[nodiscard]] const ChunkReport* report() const { return m_check ? m_check->reportOf(m_id) : nullptr; }
    [[nodiscard]] const Sample* sample() const {
        return report() && report()->sample ? &*report()->sample : nullptr;
    }
    [[nodiscard]] Problems problems() const;

    QPointer<ProjectCheck> m_check;
    std::string m_id;
};

} // namespace lanesmith
