#include "app/playfield/shape_instances.h"

namespace lanesmith {

static_assert(sizeof(Sketch::Instance) == sizeof(QQuick3DInstancing::InstanceTableEntry));

void ShapeInstances::setPlayfield(Playfield* playfield) {
    m_playfield = playfield;
    if (playfield != nullptr) {
        connect(playfield, &Playfield::sketched, this, &ShapeInstances::takeInstances);
        playfield->polish();
    }
}

void ShapeInstances::takeInstances() {
    const auto bytes = std::as_bytes(m_playfield->sketch().instancesOf(static_cast<Shape>(m_shape)));
    const QByteArrayView table(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (table != QByteArrayView(m_table)) {
        m_table = table.toByteArray();
        markDirty();
        emit changed();
    }
}

QByteArray ShapeInstances::getInstanceBuffer(int* instanceCount) {
    if (instanceCount != nullptr) {
        *instanceCount = static_cast<int>(m_table.size() / sizeof(InstanceTableEntry));
    }
    return m_table;
}

} // namespace lanesmith
