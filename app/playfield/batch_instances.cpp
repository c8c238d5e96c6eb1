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
    const auto instances = m_mesh->drawn().instancesIn(m_playfield->sketch());
    // Each change sends the mesh again, which is worth it only for many copies of many triangles.
    constexpr std::size_t many = 8;
    if (m_mesh->drawn().model && !instances.empty()) {
        m_mesh->showOnly(instances.size() < many
                             ? allSides
                             : sidesSeen(instances, m_playfield->cameraRotation().rotatedVector({0, 0, 1})));
    }
    const auto bytes = std::as_bytes(instances);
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
