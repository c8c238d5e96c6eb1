#include "app/art/gltf_data.h"

#include "core/format/json.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <nlohmann/json.hpp>

#include <span>

namespace lanesmith {
namespace {

constexpr std::string_view binaryMark = "glTF";

std::string_view jsonPartOf(std::string_view bytes) {
    constexpr std::size_t header = 20;
    if (!bytes.starts_with(binaryMark)) {
        return bytes;
    }
    expectIntact(bytes.size() >= header && qFromLittleEndian<quint32>(&bytes[8]) <= bytes.size(),
                 "it ends too soon");
    if (qFromLittleEndian<quint32>(&bytes[4]) != 2) {
        throw ModelError("is not glTF 2.0");
    }
    return bytes.substr(header, qFromLittleEndian<quint32>(&bytes[12]));
}

/// Refuses what would take tinygltf too deep or too much memory, or what it would read as noise.
void vetJson(std::string_view text) try {
    const Json json = parseJson(text, limits::artFile.nesting);
    double bytes = 0;
    for (const Json& buffer : json.value("buffers", Json())) {
        bytes += std::abs(buffer.value("byteLength", 0.0));
    }
    expectAtMost(limits::artFile.bytes, static_cast<std::size_t>(std::min(bytes, 1e9)), "bytes of data");
    for (const Json& extension : json.value("extensionsRequired", Json())) {
        for (const char* packing : {"draco", "meshopt", "basisu", "webp", "avif"}) {
            if (extension.get<std::string>().find(packing) != std::string::npos) {
                throw ModelError("is packed with " + shownValue(extension) +
                                 "; export it without compression");
            }
        }
    }
} catch (const ReadError& error) {
    throw ModelError("is not glTF: " + joinPlaces(error.place, error.what()));
} catch (const Json::exception&) {
    throw ModelError("is not glTF");
}

using Fetch = std::function<bool(const std::string&, std::vector<unsigned char>&)>;

/// Every path goes to `fetch` as it is written, so that the library never looks at the disk.
tinygltf::FsCallbacks callbacksOf(Fetch& fetch) {
    return {.FileExists = [](const std::string&, void*) { return true; },
            .ExpandFilePath = [](const std::string& path, void*) { return path; },
            .ReadWholeFile = [](std::vector<unsigned char>* bytes, std::string*, const std::string& path,
                                void* user) { return (*static_cast<Fetch*>(user))(path, *bytes); },
            .user_data = &fetch};
}

/// Most images are maps that are never drawn. For one in a buffer, `bytes` may point anywhere.
bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                 int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

template <typename T>
float componentAs(std::string_view bytes, std::size_t offset, bool normalised) {
    expectIntact(offset + sizeof(T) <= bytes.size(), "an accessor reaches past its data");
    const auto number = static_cast<float>(qFromLittleEndian<T>(&bytes[offset]));
    expectIntact(std::isfinite(number), "it has a number that is none");
    return normalised ? std::max(number / static_cast<float>(std::numeric_limits<T>::max()), -1.0F) : number;
}

float componentAt(std::string_view bytes, std::size_t offset, int type, bool normalised = false) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentAs<qint8>(bytes, offset, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentAs<quint8>(bytes, offset, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentAs<qint16>(bytes, offset, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentAs<quint16>(bytes, offset, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentAs<quint32>(bytes, offset, normalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return componentAs<float>(bytes, offset, false);
    default:
        throw ModelError("is damaged: an accessor has no known type");
    }
}

QImage decoded(std::string_view bytes) {
    constexpr int largestDrawn = 1024;
    QByteArray data = QByteArrayView(bytes).toByteArray();
    QBuffer buffer(&data);
    QImageReader reader(&buffer, bytes.starts_with("\xff\xd8") ? "jpeg" : "png");
    reader.setAutoDetectImageFormat(false);
    const int side = std::max({reader.size().width(), reader.size().height(), 0});
    expectAtMost(limits::maxTextureSide, side, "pixels along a side of a texture");
    QImage image = reader.read();
    expectIntact(!image.isNull(), "a texture is no PNG or JPEG that can be read");
    if (side > largestDrawn) {
        image = image.scaled(image.size().boundedTo({largestDrawn, largestDrawn}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

GltfData::GltfData(std::string_view bytes, const CompanionReader& readCompanion) {
    vetJson(jsonPartOf(bytes));
    Fetch fetch = [&](const std::string& path, std::vector<unsigned char>& into) {
        try {
            const std::string companion = readCompanion(path);
            into.assign(companion.begin(), companion.end());
            return true;
        } catch (const ModelError& error) {
            m_missing = error.what();
            return false;
        }
    };
    tinygltf::TinyGLTF library;
    library.SetFsCallbacks(callbacksOf(fetch));
    library.SetImageLoader(keepEncoded, nullptr);
    std::string error;
    std::string warning;
    const std::span file(bytes);
    const auto size = static_cast<unsigned>(file.size());
    try {
        if (bytes.starts_with(binaryMark)
                ? library.LoadBinaryFromMemory(&m_model, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(file.data()), size)
                : library.LoadASCIIFromString(&m_model, &error, &warning, file.data(), size, "")) {
            return;
        }
    } catch (const std::exception&) {
        error = "a part of it is empty, or of the wrong kind";
    }
    constexpr std::size_t longestCause = 120;
    throw ModelError(m_missing.empty()
                         ? "is damaged: " +
                               printable(error.substr(0, std::min(error.find('\n'), longestCause)))
                         : m_missing);
}

std::string_view GltfData::bytesOf(int view, std::size_t offset) const {
    const tinygltf::BufferView& part = gltfItem(m_model.bufferViews, view);
    const std::vector<unsigned char>& all = gltfItem(m_model.buffers, part.buffer).data;
    expectIntact(part.byteOffset <= all.size() && part.byteLength <= all.size() - part.byteOffset &&
                     offset <= part.byteLength,
                 "a view reaches past its buffer");
    return {reinterpret_cast<const char*>(all.data()) + part.byteOffset + offset, part.byteLength - offset};
}

std::vector<float> GltfData::numbersOf(int accessor, int width) const {
    const tinygltf::Accessor& from = gltfItem(m_model.accessors, accessor);
    expectAtMost(limits::maxTriangles, from.count / 3, "triangles");
    const int components = tinygltf::GetNumComponentsInType(from.type);
    const std::size_t componentSize = std::max(tinygltf::GetComponentSizeInBytes(from.componentType), 1);
    std::vector<float> numbers(from.count * width, 1);
    const auto put = [&](std::size_t element, std::optional<std::string_view> bytes, std::size_t offset) {
        for (int nth = 0; nth < std::min(components, width); ++nth) {
            numbers[element * width + nth] =
                bytes ? componentAt(*bytes, offset + nth * componentSize, from.componentType, from.normalized)
                      : 0;
        }
    };

    // Without a view it is all zeroes, but for its sparse values.
    const auto dense =
        from.bufferView < 0 ? std::nullopt : std::optional(bytesOf(from.bufferView, from.byteOffset));
    const std::size_t packed = components * componentSize;
    const std::size_t stride = dense ? m_model.bufferViews[from.bufferView].byteStride : 0;
    for (std::size_t element = 0; element < from.count; ++element) {
        put(element, dense, element * (stride == 0 ? packed : stride));
    }
    for (int nth = 0; from.sparse.isSparse && nth < from.sparse.count; ++nth) {
        const auto& [offset, view, type] = from.sparse.indices;
        const float element = componentAt(
            bytesOf(view, offset), std::size_t{1} * nth * tinygltf::GetComponentSizeInBytes(type), type);
        expectIntact(std::cmp_less(nth, from.count) && element >= 0 &&
                         element < static_cast<float>(from.count),
                     "a sparse accessor reaches past its end");
        put(static_cast<std::size_t>(element),
            bytesOf(from.sparse.values.bufferView, from.sparse.values.byteOffset), nth * packed);
    }
    return numbers;
}

const QImage& GltfData::image(int index) {
    if (!m_images.contains(index)) {
        expectAtMost(limits::maxTextures, m_images.size() + 1, "colour textures");
        const tinygltf::Image& image = gltfItem(m_model.images, index);
        if (image.bufferView < 0 && image.image.empty() && !m_missing.empty()) {
            throw ModelError(m_missing);
        }
        m_images[index] = decoded(
            image.bufferView >= 0
                ? bytesOf(image.bufferView)
                : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size()));
    }
    return m_images[index];
}

} // namespace lanesmith
