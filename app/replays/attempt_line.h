#pragma once

#include "app/replays/attempt_view.h"
#include "app/timeline/timeline_canvas.h"

namespace lanesmith {

/// Paints an attempt over the timeline: a dot for each hop, and a cross where it ended in death.
class AttemptLine : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::AttemptView* attempt MEMBER m_attempt NOTIFY changed REQUIRED)
    Q_PROPERTY(lanesmith::TimelineCanvas* canvas MEMBER m_canvas NOTIFY changed REQUIRED)
    Q_PROPERTY(QColor colour MEMBER m_colour NOTIFY changed)
    Q_PROPERTY(QColor outlineColour MEMBER m_outline NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void componentComplete() override;

private:
    [[nodiscard]] QPointF pointOf(Tick tick, Row row) const;

    AttemptView* m_attempt = nullptr;
    TimelineCanvas* m_canvas = nullptr;
    QColor m_colour;
    QColor m_outline;
};

} // namespace lanesmith
