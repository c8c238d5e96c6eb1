#include "app/art/gltf_data.h"

#include <QQuaternion>
#include <QtMath>

#include <numeric>

namespace lanesmith {
namespace {

using tinygltf::Primitive;

QVector4D vectorOf(const std::vector<double>& numbers, QVector4D byDefault) {
    for (int nth = 0; nth < std::min<int>(4, static_cast<int>(numbers.size())); ++nth) {
        byDefault[nth] = static_cast<float>(numbers[nth]);
    }
    return byDefault;
}

/// The value under a key of an extension, or none.
tinygltf::Value valueIn(const tinygltf::ExtensionMap& extensions, const std::string& name, const char* key) {
    const auto found = extensions.find(name);
    return found != extensions.end() && found->second.Has(key) ? found->second.Get(key) : tinygltf::Value();
}

std::vector<double> numbersIn(const tinygltf::Value& value) {
    std::vector<double> numbers(value.ArrayLen());
    std::ranges::generate(numbers, [&, nth = 0]() mutable { return value.Get(nth++).GetNumberAsDouble(); });
    return value.IsNumber() ? std::vector{value.GetNumberAsDouble()} : numbers;
}

float inSrgb(float linear) {
    linear = linear > 0 ? std::min(linear, 1.0F) : 0;
    return linear <= 0.0031308F ? 12.92F * linear : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

QMatrix4x4 transformOfNode(const tinygltf::Node& node) {
    QMatrix4x4 transform;
    if (node.matrix.size() == 16) {
        std::ranges::transform(node.matrix, transform.data(),
                               [](double each) { return static_cast<float>(each); });
        return transform;
    }
    transform.translate(vectorOf(node.translation, {}).toVector3D());
    transform.rotate(QQuaternion(vectorOf(node.rotation, {0, 0, 0, 1})).normalized());
    transform.scale(vectorOf(node.scale, {1, 1, 1, 1}).toVector3D());
    return transform;
}

/// What the playfield shows of a material.
struct Paint {
    Finish finish;
    QVector4D factor{1, 1, 1, 1};
    QVector3D glow;
    int uvSet = 0;
    QMatrix4x4 uvTransform;
};

Paint paintOf(GltfData& data, const tinygltf::Material& material) {
    const auto older = [&](const char* key) {
        return valueIn(material.extensions, "KHR_materials_pbrSpecularGlossiness", key);
    };
    const tinygltf::TextureInfo& map = material.pbrMetallicRoughness.baseColorTexture;
    Paint paint{.finish{.twoSided = material.doubleSided},
                .factor = vectorOf(numbersIn(older("diffuseFactor")),
                                   vectorOf(material.pbrMetallicRoughness.baseColorFactor, {1, 1, 1, 1})),
                .uvSet = map.texCoord};
    if (material.emissiveTexture.index < 0) {
        paint.glow = vectorOf(material.emissiveFactor, {}).toVector3D();
    }
    const tinygltf::Value diffuse = older("diffuseTexture");
    const int index = diffuse.Has("index") ? diffuse.Get("index").GetNumberAsInt() : map.index;
    if (index < 0) {
        return paint;
    }
    const tinygltf::Texture& texture = gltfItem(data.model().textures, index);
    paint.finish.texture = data.image(texture.source);
    paint.finish.blocky =
        texture.sampler >= 0 &&
        gltfItem(data.model().samplers, texture.sampler).magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    paint.finish.cutOff = material.alphaMode == "OPAQUE" ? 0 : static_cast<float>(material.alphaCutoff);

    const auto moved = [&](const char* key, QVector4D byDefault) {
        return vectorOf(numbersIn(valueIn(map.extensions, "KHR_texture_transform", key)), byDefault)
            .toVector3D();
    };
    paint.uvTransform.translate(moved("offset", {}));
    paint.uvTransform.rotate(-qRadiansToDegrees(moved("rotation", {}).x()), 0, 0, 1);
    paint.uvTransform.scale(moved("scale", {1, 1, 1, 1}));
    return paint;
}

/// Three corners for each triangle, whichever way the primitive lists them.
std::vector<quint32> cornersOf(const GltfData& data, const Primitive& primitive, std::size_t vertexCount) {
    std::vector<float> listed(vertexCount);
    std::iota(listed.begin(), listed.end(), 0.0F);
    if (primitive.indices >= 0) {
        listed = data.numbersOf(primitive.indices, 1);
    }
    std::vector<quint32> corners;
    const std::size_t step = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
    for (std::size_t first = 0; first + 2 < listed.size(); first += step) {
        const std::size_t flipped = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP ? first % 2 : 0;
        for (const std::size_t place : {primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first,
                                        first + 1 + flipped, first + 2 - flipped}) {
            expectIntact(listed[place] >= 0 && listed[place] < static_cast<float>(vertexCount),
                         "a triangle has a corner that is not there");
            corners.push_back(static_cast<quint32>(listed[place]));
        }
    }
    return corners;
}

Surface flatShaded(const Surface& surface) {
    Surface flat{surface.finish};
    for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
        // Qt takes a short vector for none, and a model may be in any unit.
        const QVector3D area = surface.areaAt(first);
        const QVector3D normal = area / std::max(area.length(), std::numeric_limits<float>::min());
        for (int nth = 0; nth < 3; ++nth) {
            flat.indices.push_back(static_cast<quint32>(flat.vertices.size()));
            flat.vertices.emplace_back(surface.vertices[surface.indices[first + nth]]).normal = normal;
        }
    }
    return flat;
}

class GltfScene {
public:
    explicit GltfScene(GltfData& data) : m_data(data), m_model(data.model()) {
        if (!m_model.scenes.empty()) {
            for (const int root : gltfItem(m_model.scenes, std::max(m_model.defaultScene, 0)).nodes) {
                place(root, {}, 0);
            }
        }
    }

    Mesh mesh() {
        for (const auto& [index, transform] : m_placed) {
            if (const tinygltf::Node& node = m_model.nodes[index]; node.mesh >= 0) {
                addMesh(gltfItem(m_model.meshes, node.mesh), transform, jointsOf(node));
            }
        }
        for (std::size_t index = 0; m_placed.empty() && index < m_model.meshes.size(); ++index) {
            addMesh(m_model.meshes[index], {}, {});
        }
        return std::move(m_mesh);
    }

private:
    using Joints = std::vector<QMatrix4x4>;

    void place(int index, const QMatrix4x4& outer, std::size_t depth) {
        constexpr std::size_t deepest = 256;
        const tinygltf::Node& node = gltfItem(m_model.nodes, index);
        const QMatrix4x4 transform = outer * transformOfNode(node);
        expectIntact(m_placed.emplace(index, transform).second, "a node is in the scene twice");
        expectAtMost(limits::maxModelNodes, m_placed.size(), "nodes");
        expectAtMost(deepest, depth, "levels of nodes");
        for (const int child : node.children) {
            place(child, transform, depth + 1);
        }
    }

    /// Where each joint of its skin takes a vertex. None if it has no skin, or the skeleton is elsewhere.
    Joints jointsOf(const tinygltf::Node& node) {
        if (node.skin < 0) {
            return {};
        }
        const tinygltf::Skin& skin = gltfItem(m_model.skins, node.skin);
        const std::vector<float> binds =
            skin.inverseBindMatrices < 0 ? std::vector<float>() : read(skin.inverseBindMatrices, 16);
        spend(16 * skin.joints.size());
        Joints joints;
        for (const int joint : skin.joints) {
            if (!m_placed.contains(joint)) {
                return {};
            }
            const std::size_t first = 16 * joints.size();
            joints.push_back(m_placed[joint] *
                             (first < binds.size() ? QMatrix4x4(&binds[first]).transposed() : QMatrix4x4()));
        }
        return joints;
    }

    void addMesh(const tinygltf::Mesh& mesh, const QMatrix4x4& transform, const Joints& joints) {
        for (const Primitive& primitive : mesh.primitives) {
            spend(100);
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
                continue;
            }
            Surface surface = surfaceOf(primitive);
            const bool skinned = !joints.empty() && primitive.attributes.contains("JOINTS_0");
            if (skinned) {
                pose(surface, primitive, joints);
            }
            m_mesh.add(primitive.attributes.contains("NORMAL") ? surface : flatShaded(surface),
                       skinned ? QMatrix4x4() : transform);
            expectAtMost(limits::maxTriangles, m_mesh.triangleCount(), "triangles");
        }
    }

    Surface surfaceOf(const Primitive& primitive) {
        const Paint paint = primitive.material < 0
                                ? Paint()
                                : paintOf(m_data, gltfItem(m_model.materials, primitive.material));
        const std::size_t count = gltfItem(m_model.accessors, primitive.attributes.at("POSITION")).count;
        const auto positions = attribute(primitive, "POSITION", count);
        const auto normals = attribute(primitive, "NORMAL", count);
        const auto colours = attribute(primitive, "COLOR_0", count);
        const auto uvs = attribute(primitive, "TEXCOORD_" + std::to_string(paint.uvSet), count);
        Surface surface{.finish = paint.finish, .indices = cornersOf(m_data, primitive, count)};
        for (std::size_t index = 0; index < count; ++index) {
            const QVector3D linear = (colours[index] * paint.factor).toVector3D() + paint.glow;
            surface.vertices.push_back({positions[index].toVector3D(),
                                        normals[index].toVector3D(),
                                        {inSrgb(linear.x()), inSrgb(linear.y()), inSrgb(linear.z()), 0},
                                        paint.uvTransform.map(uvs[index]).toVector2D()});
        }
        return surface;
    }

    void pose(Surface& surface, const Primitive& primitive, const Joints& joints) {
        const auto indices = attribute(primitive, "JOINTS_0", surface.vertices.size());
        const auto weights = attribute(primitive, "WEIGHTS_0", surface.vertices.size());
        for (std::size_t index = 0; Vertex & vertex : surface.vertices) {
            QMatrix4x4 blend = QMatrix4x4() * 0;
            for (int nth = 0; nth < 4; ++nth) {
                const float joint =
                    std::clamp(indices[index][nth], 0.0F, static_cast<float>(joints.size() - 1));
                blend += joints[static_cast<std::size_t>(joint)] * weights[index][nth];
            }
            vertex.position = blend.map(vertex.position);
            vertex.normal = blend.mapVector(vertex.normal);
            ++index;
        }
    }

    /// All ones, if the primitive lacks it.
    std::vector<QVector4D> attribute(const Primitive& primitive, const std::string& name, std::size_t count) {
        const auto found = primitive.attributes.find(name);
        const std::vector<float> numbers =
            found == primitive.attributes.end() ? std::vector<float>(4 * count, 1) : read(found->second, 4);
        expectIntact(numbers.size() == 4 * count, "the attributes of a mesh differ in length");
        std::vector<QVector4D> vectors;
        for (std::size_t first = 0; first < numbers.size(); first += 4) {
            vectors.emplace_back(numbers[first], numbers[first + 1], numbers[first + 2], numbers[first + 3]);
        }
        return vectors;
    }

    std::vector<float> read(int accessor, int width) {
        std::vector<float> numbers = m_data.numbersOf(accessor, width);
        spend(numbers.size());
        return numbers;
    }

    /// A small file can name the same long list over and over, and draw nothing of it.
    void spend(std::size_t numbers) {
        constexpr std::size_t mostNumbers = 200 * limits::maxTriangles;
        expectAtMost(mostNumbers, m_spent += numbers, "numbers in its meshes");
    }

    GltfData& m_data;
    const tinygltf::Model& m_model;
    std::map<int, QMatrix4x4> m_placed; ///< By node.
    std::size_t m_spent = 0;
    Mesh m_mesh;
};

} // namespace

Mesh readGltf(std::string_view bytes, const CompanionReader& readCompanion) {
    GltfData data(bytes, readCompanion);
    return GltfScene(data).mesh();
}

} // namespace lanesmith
