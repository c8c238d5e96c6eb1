#pragma once

#include "app/playfield/playfield.h"
#include "app/playfield/sides.h"

#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

namespace lanesmith {

/// The triangles of one of a playfield's batches, and what its material must know.
class BatchMesh : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Playfield* playfield MEMBER m_playfield NOTIFY chosen REQUIRED)
    Q_PROPERTY(int batch MEMBER m_id NOTIFY chosen REQUIRED)
    Q_PROPERTY(bool seeThrough READ isSeeThrough NOTIFY built)
    Q_PROPERTY(bool inFront READ isInFront NOTIFY built)
    Q_PROPERTY(bool twoSided READ isTwoSided NOTIFY built)
    Q_PROPERTY(bool textured READ isTextured NOTIFY built)
    Q_PROPERTY(bool blocky READ isBlocky NOTIFY built)
    Q_PROPERTY(float cutOff READ cutOff NOTIFY built)
    Q_PROPERTY(QQuick3DTextureData* texture READ texture CONSTANT)

public:
    BatchMesh();

    [[nodiscard]] const Batch& drawn() const { return m_batch; }
    [[nodiscard]] bool isSeeThrough() const { return m_batch.seeThrough; }
    [[nodiscard]] bool isInFront() const { return m_batch.shape == Shape::Marker; }
    [[nodiscard]] bool isTwoSided() const { return finish().twoSided; }
    [[nodiscard]] bool isTextured() const { return !finish().texture.isNull(); }
    [[nodiscard]] bool isBlocky() const { return finish().blocky; }
    [[nodiscard]] float cutOff() const { return finish().cutOff; }
    [[nodiscard]] QQuick3DTextureData* texture() { return m_texture; }

    void showOnly(Sides sides);

signals:
    void chosen();
    void built();

private:
    [[nodiscard]] const Finish& finish() const { return m_batch.surface().finish; }
    void build();

    Playfield* m_playfield = nullptr;
    int m_id = -1;
    Batch m_batch;
    Sides m_sides = allSides;
    QQuick3DTextureData* m_texture = new QQuick3DTextureData(this);
};

} // namespace lanesmith
