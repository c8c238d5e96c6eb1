#pragma once

#include "app/fairness/live_crossing.h"
#include "app/inspector/field_editor.h"
#include "core/analysis/sweep.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace lanesmith {

/// Paints along a slider what each of its values, on all the selected lanes, would make of the chunk, with
/// this seed, at the sampled entries and at the paused playhead. Comfortable is a thin line, tight a thick
/// one, and impossible a comb.
class SweepStrip : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::LiveCrossing* crossing READ crossing WRITE setCrossing NOTIFY changed REQUIRED)
    Q_PROPERTY(lanesmith::FieldEditor* field READ field WRITE setField NOTIFY changed REQUIRED)
    Q_PROPERTY(QColor comfortableColour MEMBER m_comfortable NOTIFY changed)
    Q_PROPERTY(QColor tightColour MEMBER m_tight NOTIFY changed)
    Q_PROPERTY(QColor closedColour MEMBER m_closed NOTIFY changed)

public:
    explicit SweepStrip(QQuickItem* parent = nullptr);

    [[nodiscard]] LiveCrossing* crossing() const { return m_crossing; }
    void setCrossing(LiveCrossing* crossing);
    [[nodiscard]] FieldEditor* field() const { return m_field; }
    void setField(FieldEditor* field);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    struct Question {
        Sweep sweep;
        Chunk chunk; ///< Without the swept setting, so that dragging the slider asks nothing new.
        Rules rules;

        bool operator==(const Question&) const = default;
    };

    [[nodiscard]] std::optional<Question> question() const;
    void askSoon();
    void ask();
    void show(std::vector<Fairness> steps);

    QPointer<LiveCrossing> m_crossing;
    QPointer<FieldEditor> m_field;
    QColor m_comfortable;
    QColor m_tight;
    QColor m_closed;
    std::optional<Question> m_asked;
    std::vector<Fairness> m_steps;
    QTimer m_pace;
    LatestJob m_job;
};

} // namespace lanesmith
