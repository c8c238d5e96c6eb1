#pragma once

#include "app/editor/preview.h"
#include "app/scenarios/mark_list.h"

#include <QRectF>

namespace lanesmith {

/// The selected scenario's difficulty curve, with rows across and difficulty up.
class Ramp : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scenario desk has the ramp")
    /// What the plot takes in. It holds still during a drag.
    Q_PROPERTY(QRectF extent READ extent NOTIFY plotted)
    Q_PROPERTY(int variance READ variance NOTIFY plotted)
    /// Whether the scenario, or its selected stage, lacks a curve that it could have.
    Q_PROPERTY(bool canStartCurve READ canStartCurve NOTIFY plotted)
    Q_PROPERTY(bool finite READ isFinite NOTIFY plotted)
    /// Each is also the line to the next.
    Q_PROPERTY(lanesmith::MarkList* keys READ keys CONSTANT)
    /// The whole difficulties that the curve gives. One that no chunk fits is amiss.
    Q_PROPERTY(lanesmith::MarkList* steps READ steps CONSTANT)
    /// For each difficulty in the pool, `from` chunks, which is `to` as a share of the most.
    Q_PROPERTY(lanesmith::MarkList* stock READ stock CONSTANT)
    /// The chunks that this seed places, in order.
    Q_PROPERTY(lanesmith::MarkList* drawn READ drawn CONSTANT)

public:
    Ramp(Document& document, const Preview& preview);

    [[nodiscard]] QRectF extent() const { return m_extent; }
    [[nodiscard]] int variance() const { return m_document.scenario().variance; }
    [[nodiscard]] bool isFinite() const { return m_document.scenario().isFinite(); }
    [[nodiscard]] bool canStartCurve() const {
        return !isFinite() && curveOf(m_document.scenario(), m_document.selection().stage).empty();
    }
    [[nodiscard]] MarkList* keys() { return &m_keys; }
    [[nodiscard]] MarkList* steps() { return &m_steps; }
    [[nodiscard]] MarkList* stock() { return &m_stock; }
    [[nodiscard]] MarkList* drawn() { return &m_drawn; }

    /// From the easiest chunk of the pool to the hardest.
    Q_INVOKABLE void startCurve();
    Q_INVOKABLE void addKey(QPointF at);
    Q_INVOKABLE void moveKey(int index, QPointF to);
    Q_INVOKABLE void removeKey(int index);
    Q_INVOKABLE void setVariance(int variance);

signals:
    void plotted();

private:
    [[nodiscard]] const RunPlan& plan() const { return *m_preview.stream().plan(); }
    /// Whose keys are shown: those of the selected stage, if it has any.
    [[nodiscard]] Scope scope() const;
    /// The row from which those keys count.
    [[nodiscard]] Row origin() const;
    void plot();
    void fitExtent();
    void plotKeys();
    void plotSteps();
    void plotStock();
    void plotDrawn();

    Document& m_document;
    const Preview& m_preview;
    QRectF m_extent{0, 0, 1, 1};
    MarkList m_keys{this};
    MarkList m_steps{this};
    MarkList m_stock{this};
    MarkList m_drawn{this};
};

} // namespace lanesmith
