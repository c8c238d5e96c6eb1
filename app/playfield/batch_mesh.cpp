#include "app/playfield/batch_mesh.h"

namespace lanesmith {
namespace {

template <typename T>
QByteArray bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(T))};
}

} // namespace

BatchMesh::BatchMesh() {
    connect(this, &BatchMesh::chosen, this, &BatchMesh::build);
}

void BatchMesh::showOnly(Sides sides) {
    if (std::exchange(m_sides, sides) != sides) {
        setIndexData(bytesOf(indicesInSight(m_batch.surface(), sides)));
        update();
    }
}

void BatchMesh::build() {
    if (m_playfield == nullptr || m_id < 0) {
        return;
    }
    m_batch = m_playfield->batch(m_id);
    const Surface& surface = m_batch.surface();
    clear();
    setStride(sizeof(Vertex));
    setVertexData(bytesOf(surface.vertices));
    setIndexData(bytesOf(indicesInSight(surface, m_sides)));
    setBounds({-2, 0, -2}, {2, 2, 2});
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    update();

    const QImage& image = surface.finish.texture;
    m_texture->setSize(image.size());
    m_texture->setTextureData({reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()});
    emit built();
}

} // namespace lanesmith
