#pragma once

#include "app/playfield/batch_mesh.h"

#include <QQuick3DInstancing>

namespace lanesmith {

/// Hands the instances of a mesh's batch to the renderer.
class BatchInstances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Playfield* playfield READ playfield WRITE setPlayfield NOTIFY changed REQUIRED)
    Q_PROPERTY(lanesmith::BatchMesh* mesh MEMBER m_mesh NOTIFY changed REQUIRED)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)

public:
    [[nodiscard]] Playfield* playfield() const { return m_playfield; }
    void setPlayfield(Playfield* playfield);
    [[nodiscard]] bool isEmpty() const { return m_table.isEmpty(); }

signals:
    void changed();

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    void takeInstances();

    QPointer<Playfield> m_playfield;
    BatchMesh* m_mesh = nullptr;
    QByteArray m_table;
};

} // namespace lanesmith
