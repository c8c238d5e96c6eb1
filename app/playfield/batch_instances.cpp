#include "app/playfield/batch_instances.h"

namespace lanesmith {

static_assert(sizeof(Sketch::Instance) == sizeof(QQuick3DInstancing::InstanceTableEntry));

void BatchInstances::setPlayfield(Playfield* playfield) {
    m_playfield = playfield;
    if (playfield != nullptr) {
        connect(playfield, &Playfield::sketched, this, &BatchInstances::takeInstances);
        playfield->polish();
    }
}

void BatchInstances::takeInstances() {
    const auto bytes = std::as_bytes(m_mesh->drawn().instancesIn(m_playfield->sketch()));
    const QByteArrayView table(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (table != QByteArrayView(m_table)) {
        m_table = table.toByteArray();
        markDirty();
        emit changed();
    }
}

QByteArray BatchInstances::getInstanceBuffer(int* instanceCount) {
    if (instanceCount != nullptr) {
        *instanceCount = static_cast<int>(m_table.size() / sizeof(InstanceTableEntry));
    }
    return m_table;
}

} // namespace lanesmith
