#pragma once

#include "app/playfield/playfield.h"
#include "app/scenarios/spawn_tools.h"

#include <QQuickPaintedItem>

namespace lanesmith {

/// Outlines the chunk's spawn points and prop slots over the playfield, since a roll may leave them empty.
class SpawnMarkers : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::SpawnTools* tools MEMBER m_tools NOTIFY changed REQUIRED)
    Q_PROPERTY(lanesmith::Playfield* playfield MEMBER m_playfield NOTIFY changed REQUIRED)
    /// Where the tool is, while it is `pointing`.
    Q_PROPERTY(QPointF pointer MEMBER m_pointer NOTIFY changed)
    Q_PROPERTY(bool pointing MEMBER m_pointing NOTIFY changed)
    Q_PROPERTY(QColor pointColour MEMBER m_pointColour NOTIFY changed)
    Q_PROPERTY(QColor slotColour MEMBER m_slotColour NOTIFY changed)
    Q_PROPERTY(QColor labelColour MEMBER m_labelColour NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;
    Q_INVOKABLE void useTool(QPointF pixel);

signals:
    void changed();

protected:
    void componentComplete() override;

private:
    [[nodiscard]] Distance xAt(QPointF pixel) const;
    void paintPoint(QPainter& painter, Row row, const SpawnPoint& point) const;
    void paintPatch(QPainter& painter, Row row, Extent extent, const QPen& pen, const QString& label) const;

    SpawnTools* m_tools = nullptr;
    Playfield* m_playfield = nullptr;
    QPointF m_pointer;
    bool m_pointing = false;
    QColor m_pointColour;
    QColor m_slotColour;
    QColor m_labelColour;
};

} // namespace lanesmith
