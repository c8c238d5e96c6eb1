#pragma once

#include "app/art/gltf_file.h"
#include "app/art/model_limits.h"

#include <tiny_gltf.h>

// tinygltf parses a file, and trusts every index and offset in it. This is the checked way to its data.

namespace lanesmith {

template <typename T>
[[nodiscard]] const T& gltfItem(const std::vector<T>& items, int index) {
    expectIntact(index >= 0 && index < std::ssize(items), "it refers to a part that it does not have");
    return items[index];
}

class GltfData {
public:
    GltfData(std::string_view bytes, const CompanionReader& readCompanion);

    [[nodiscard]] const tinygltf::Model& model() const { return m_model; }

    /// An accessor's elements, one after another, each made up to `width` numbers with ones.
    [[nodiscard]] std::vector<float> numbersOf(int accessor, int width) const;
    /// It is decoded once.
    [[nodiscard]] const QImage& image(int index);

private:
    [[nodiscard]] std::string_view bytesOf(int view, std::size_t offset = 0) const;

    tinygltf::Model m_model;
    std::string m_missing; ///< Why the last file that it names could not be read.
    std::map<int, QImage> m_images;
};

} // namespace lanesmith
