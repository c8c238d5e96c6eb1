#pragma once

#include "app/playfield/playfield.h"

#include <QQuick3DInstancing>

namespace lanesmith {

/// Hands a playfield's instances of one shape to the renderer.
class ShapeInstances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Playfield* playfield READ playfield WRITE setPlayfield NOTIFY changed REQUIRED)
    Q_PROPERTY(int shape MEMBER m_shape NOTIFY changed REQUIRED)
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
    int m_shape = 0;
    QByteArray m_table;
};

} // namespace lanesmith
