#include "app/art/vox_file.h"

#include "app/art/model_limits.h"
#include "app/art/voxel_grid.h"

#include <QtEndian>

#include <map>
#include <set>
#include <sstream>

// Debian has no library for this format. MagicaVoxel's author describes it in
// github.com/ephtracy/voxel-model.

namespace lanesmith {
namespace {

using Attributes = std::map<std::string_view, std::string_view>;

class VoxBytes {
public:
    explicit VoxBytes(std::string_view bytes) : m_rest(bytes) {}

    [[nodiscard]] bool empty() const { return m_rest.empty(); }

    std::string_view take(std::size_t count) {
        expectIntact(count <= m_rest.size(), "it ends too soon");
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    quint32 number() { return qFromLittleEndian<quint32>(take(4).data()); }
    std::string_view text() { return take(number()); }

    Attributes attributes() {
        Attributes attributes;
        for (quint32 left = number(); left > 0; --left) {
            const std::string_view key = text();
            attributes[key] = text();
        }
        return attributes;
    }

private:
    std::string_view m_rest;
};

/// A cube of six shades a channel without its black, and then ramps of red, green, blue and grey.
VoxelPalette defaultPalette() {
    VoxelPalette palette{};
    int index = 1;
    for (int shade = 215; shade > 0; --shade) {
        palette[index++] = qRgb(shade / 36 * 0x33, shade / 6 % 6 * 0x33, shade % 6 * 0x33);
    }
    for (const QRgb channels : {0x010000, 0x000100, 0x000001, 0x010101}) {
        for (const QRgb level : {0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11}) {
            palette[index++] = channels * level;
        }
    }
    return palette;
}

QMatrix4x4 transformOfFrame(Attributes frame) {
    QMatrix4x4 transform;
    std::istringstream offset{std::string(frame["_t"])};
    for (int row = 0, voxels = 0; row < 3 && offset >> voxels; ++row) {
        transform(row, 3) = static_cast<float>(voxels);
    }
    // Two bits say where each of the first two rows has its 1, and three more which rows are negative.
    if (int bits = 0; std::istringstream(std::string(frame["_r"])) >> bits) {
        const std::array columns{bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
        expectIntact(std::ranges::is_permutation(columns, std::array{0, 1, 2}), "a rotation is not one");
        for (int row = 0; row < 3; ++row) {
            transform(row, row) = 0;
            transform(row, columns[row]) = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
        }
    }
    return transform;
}

class VoxScene {
public:
    explicit VoxScene(VoxBytes chunks) {
        while (!chunks.empty()) {
            const std::string_view id = chunks.take(4);
            const quint32 size = chunks.number();
            const quint32 sizeOfChildren = chunks.number();
            readChunk(id, VoxBytes(chunks.take(size)));
            chunks.take(sizeOfChildren);
        }
    }

    Mesh mesh() {
        QMatrix4x4 zIsUp;
        zIsUp.rotate(-90, 1, 0, 0);
        if (m_nodes.empty()) {
            // Without a scene, any further models are the frames of an animation.
            addModel(0, zIsUp);
        } else {
            addNode(0, zIsUp, 0);
        }
        return std::move(m_mesh);
    }

private:
    struct Model {
        Cell size{};
        std::string_view voxels;
        std::optional<Surface> surface;
    };
    struct Node {
        bool hidden = false;
        std::optional<quint32> layer;
        QMatrix4x4 transform;
        std::vector<quint32> children;
        std::optional<quint32> model;
    };

    void readChunk(std::string_view id, VoxBytes content) {
        if (id == "SIZE") {
            for (int& side : m_models.emplace_back().size) {
                const quint32 voxels = content.number();
                expectAtMost(limits::maxVoxelSide, voxels, "voxels along a side");
                side = static_cast<int>(voxels);
            }
            expectAtMost(limits::maxModelNodes, m_models.size(), "models");
        } else if (id == "XYZI") {
            expectIntact(!m_models.empty(), "voxels come before their size");
            m_models.back().voxels = content.take(std::size_t{4} * content.number());
        } else if (id == "RGBA") {
            for (std::size_t index = 1; index < m_palette.size(); ++index) {
                m_palette[index] = qbswap(content.number()) >> 8;
            }
        } else if (id == "LAYR") {
            if (const quint32 layer = content.number(); content.attributes()["_hidden"] == "1") {
                m_hiddenLayers.insert(layer);
            }
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            const quint32 number = content.number();
            m_nodes[number] = readNode(id, content);
            expectAtMost(limits::maxModelNodes, m_nodes.size(), "nodes");
        }
    }

    static Node readNode(std::string_view id, VoxBytes content) {
        Node node{.hidden = content.attributes()["_hidden"] == "1"};
        if (id == "nTRN") {
            node.children = {content.number()};
            content.number();
            node.layer = content.number();
            node.transform = content.number() > 0 ? transformOfFrame(content.attributes()) : QMatrix4x4();
        } else if (id == "nGRP") {
            for (quint32 left = content.number(); left > 0; --left) {
                node.children.push_back(content.number());
            }
        } else if (content.number() > 0) {
            node.model = content.number();
        }
        return node;
    }

    void addNode(quint32 number, const QMatrix4x4& outer, std::size_t depth) {
        expectIntact(m_nodes.contains(number), "a node is missing");
        expectIntact(depth < limits::artFile.nesting, "its nodes go round in a circle, or too deep");
        expectAtMost(limits::maxModelNodes, ++m_visits, "nodes");
        const Node& node = m_nodes[number];
        if (node.hidden || (node.layer && m_hiddenLayers.contains(*node.layer))) {
            return;
        }
        for (const quint32 child : node.children) {
            addNode(child, outer * node.transform, depth + 1);
        }
        if (node.model) {
            addModel(*node.model, outer);
        }
    }

    void addModel(quint32 number, QMatrix4x4 transform) {
        expectIntact(number < m_models.size(), "a model is missing");
        Model& model = m_models[number];
        if (!model.surface) {
            model.surface = surfaceOf(model);
        }
        // It turns about the corner of its middle voxel.
        const auto middle = [&](int axis) { return std::floor(static_cast<float>(model.size[axis]) / 2); };
        transform.translate(-middle(0), -middle(1), -middle(2));
        m_mesh.add(*model.surface, transform);
        expectAtMost(limits::maxTriangles, m_mesh.triangleCount(), "triangles");
    }

    Surface surfaceOf(const Model& model) {
        m_cells += std::size_t{1} * model.size[0] * model.size[1] * model.size[2];
        expectAtMost(limits::maxVoxelCells, m_cells, "cells in its models");
        VoxelGrid grid(model.size);
        for (std::size_t first = 0; first < model.voxels.size(); first += 4) {
            const auto byte = [&](int nth) { return static_cast<std::uint8_t>(model.voxels[first + nth]); };
            grid.set({byte(0), byte(1), byte(2)}, byte(3));
        }
        return grid.surface(m_palette);
    }

    VoxelPalette m_palette = defaultPalette();
    std::vector<Model> m_models;
    std::map<quint32, Node> m_nodes;
    std::set<quint32> m_hiddenLayers;
    std::size_t m_visits = 0;
    std::size_t m_cells = 0;
    Mesh m_mesh;
};

} // namespace

Mesh readVox(std::string_view bytes) {
    if (!bytes.starts_with("VOX ")) {
        throw ModelError("is not a MagicaVoxel file");
    }
    VoxBytes file(bytes);
    file.take(8); // That mark, and a version that says nothing of what matters here.
    expectIntact(file.take(4) == "MAIN" && file.number() == 0, "it does not start with MAIN");
    return VoxScene(VoxBytes(file.text())).mesh();
}

} // namespace lanesmith
