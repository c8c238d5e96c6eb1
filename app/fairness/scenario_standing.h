#pragma once

#include "app/fairness/fairness_desk.h"

#include <QPointer>

namespace lanesmith {

/// What one scenario promises of its runs, or why it cannot. From an edit until the next check, a proof
/// counts for nothing.
class ScenarioStanding : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::FairnessDesk* desk READ desk WRITE setDesk NOTIFY changed REQUIRED)
    Q_PROPERTY(QString scenarioId READ scenarioId WRITE setScenarioId NOTIFY changed REQUIRED)
    /// Such as "Proven at 150 ms".
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int grade READ grade NOTIFY changed)
    /// What the title means, or the first reason for it.
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
    /// Empty if there is no fix.
    Q_PROPERTY(QString fixLabel READ fixLabel NOTIFY changed)
    Q_PROPERTY(bool tunable READ isTunable NOTIFY changed)
    /// Whether the reason lies in a chunk, which `showReason` opens.
    Q_PROPERTY(bool showable READ isShowable NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] FairnessDesk* desk() const { return m_desk; }
    void setDesk(FairnessDesk* desk);
    [[nodiscard]] QString scenarioId() const { return QString::fromStdString(m_id); }
    void setScenarioId(const QString& id);

    [[nodiscard]] QString title() const;
    [[nodiscard]] Grade::Level grade() const;
    [[nodiscard]] QString explanation() const;
    [[nodiscard]] QString fixLabel() const;
    [[nodiscard]] bool isTunable() const { return m_reason && ProblemList::isTunable(*m_reason); }
    [[nodiscard]] bool isShowable() const { return m_reason && !m_reason->chunk.empty(); }

    Q_INVOKABLE void fix();
    Q_INVOKABLE void showReason();

signals:
    void changed();

private:
    enum class State { Missing, AnyRoll, Sampled, Proving, NotProven, Proven };

    [[nodiscard]] const Project& project() const { return m_desk->check()->document().project(); }
    void review();

    QPointer<FairnessDesk> m_desk;
    std::string m_id;
    State m_state = State::Missing;
    std::int64_t m_windowMs = 0;
    bool m_isLevel = false;
    std::optional<Problem> m_reason;
    int m_otherReasons = 0;
};

} // namespace lanesmith
