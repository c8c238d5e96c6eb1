#include "app/art/gltf_file.h"

#include <QBuffer>
#include <tiny_gltf.h>

#include <span>
#include <sstream>

namespace lanesmith {
namespace {

float inLinear(float srgb) {
    return srgb <= 0.04045F ? srgb / 12.92F : std::min(std::pow((srgb + 0.055F) / 1.055F, 2.4F), 1.0F);
}

template <typename T>
int appended(std::vector<T>& items, T item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
}

int addView(tinygltf::Model& model, std::span<const std::byte> bytes, int target = 0) {
    std::vector<unsigned char>& data = model.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    std::ranges::transform(bytes, std::back_inserter(data), std::to_integer<unsigned char>);
    data.resize((data.size() + 3) / 4 * 4);
    return appended(model.bufferViews, view);
}

template <typename Part>
int addAttribute(tinygltf::Model& model, const Surface& surface, Part part) {
    using Vector = std::remove_cvref_t<std::invoke_result_t<Part, const Vertex&>>;
    constexpr int width = sizeof(Vector) / sizeof(float);
    std::vector<Vector> vectors;
    std::ranges::transform(surface.vertices, std::back_inserter(vectors), std::identity(), part);
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(model, std::as_bytes(std::span(vectors)), TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = width == 2 ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3;
    accessor.count = vectors.size();
    for (int axis = 0; axis < width; ++axis) {
        const auto [low, high] = std::ranges::minmax(vectors, {}, [&](Vector each) { return each[axis]; });
        accessor.minValues.push_back(low[axis]);
        accessor.maxValues.push_back(high[axis]);
    }
    return appended(model.accessors, accessor);
}

int addIndices(tinygltf::Model& model, const Surface& surface) {
    tinygltf::Accessor accessor;
    accessor.bufferView =
        addView(model, std::as_bytes(std::span(surface.indices)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.count = surface.indices.size();
    return appended(model.accessors, accessor);
}

int addTexture(tinygltf::Model& model, const Finish& finish) {
    QBuffer png;
    finish.texture.save(&png, "PNG");
    tinygltf::Image image;
    image.mimeType = "image/png";
    image.bufferView = addView(model, std::as_bytes(std::span(png.data().constData(), png.data().size())));
    tinygltf::Sampler sampler;
    sampler.magFilter = finish.blocky ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
    tinygltf::Texture texture;
    texture.source = appended(model.images, image);
    texture.sampler = appended(model.samplers, sampler);
    return appended(model.textures, texture);
}

int addMaterial(tinygltf::Model& model, const Finish& finish) {
    tinygltf::Material material;
    material.doubleSided = finish.twoSided;
    material.pbrMetallicRoughness.metallicFactor = 0;
    if (!finish.texture.isNull()) {
        material.pbrMetallicRoughness.baseColorTexture.index = addTexture(model, finish);
    }
    if (finish.cutOff > 0) {
        material.alphaMode = "MASK";
        material.alphaCutoff = finish.cutOff;
    }
    return appended(model.materials, material);
}

tinygltf::Primitive addPrimitive(tinygltf::Model& model, const Surface& surface) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addIndices(model, surface);
    primitive.material = addMaterial(model, surface.finish);
    primitive.attributes["POSITION"] = addAttribute(model, surface, &Vertex::position);
    primitive.attributes["NORMAL"] = addAttribute(model, surface, &Vertex::normal);
    primitive.attributes["COLOR_0"] = addAttribute(model, surface, [](const Vertex& vertex) {
        return QVector3D(inLinear(vertex.colour.x()), inLinear(vertex.colour.y()),
                         inLinear(vertex.colour.z()));
    });
    if (!surface.finish.texture.isNull()) {
        primitive.attributes["TEXCOORD_0"] = addAttribute(model, surface, &Vertex::uv);
    }
    return primitive;
}

} // namespace

std::string writeGlb(const Mesh& mesh) {
    tinygltf::Model model;
    model.asset.generator = "Lanesmith";
    model.buffers.emplace_back();
    model.meshes.emplace_back();
    for (const Surface& surface : mesh.surfaces) {
        model.meshes.front().primitives.push_back(addPrimitive(model, surface));
    }
    model.nodes.emplace_back().mesh = 0;
    model.scenes.emplace_back().nodes = {0};
    model.defaultScene = 0;

    tinygltf::TinyGLTF library;
    library.SetImageWriter(nullptr, nullptr);
    std::ostringstream bytes;
    library.WriteGltfSceneToStream(&model, bytes, false, true);
    return std::move(bytes).str();
}

} // namespace lanesmith
