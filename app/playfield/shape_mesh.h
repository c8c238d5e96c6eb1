#pragma once

#include "app/playfield/shape.h"

#include <QQuick3DGeometry>

namespace lanesmith {

/// The triangles of one `Shape`.
class ShapeMesh : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int shape READ shape WRITE setShape NOTIFY shapeChanged REQUIRED)
    Q_PROPERTY(bool seeThrough READ seeThrough NOTIFY shapeChanged)

public:
    [[nodiscard]] int shape() const { return static_cast<int>(m_shape); }
    void setShape(int shape);
    [[nodiscard]] bool seeThrough() const { return isSeeThrough(m_shape); }

signals:
    void shapeChanged();

private:
    Shape m_shape = Shape::Block;
};

} // namespace lanesmith
