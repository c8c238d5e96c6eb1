#include "core/format/text_file.h"

#include "core/format/reader.h"
#include "core/format/spelling.h"

#include <cerrno>
#include <fstream>

namespace lanesmith {

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromText(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string extensionOf(const std::filesystem::path& path) {
    return plainKeyword(pathText(path.extension()));
}

Parsed<std::string> loadText(const std::filesystem::path& path, const std::string& name,
                             limits::FileLimits fileLimits) {
    const auto unreadable = [&](std::error_code error) -> Parsed<std::string> {
        return {.diagnostics{{Severity::Unreadable, name, "", "cannot be read: " + error.message()}}};
    };

    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return unreadable(error);
    }
    if (std::optional<Diagnostic> refusal = sizeRefusal(name, size, fileLimits.bytes)) {
        return {.diagnostics{std::move(*refusal)}};
    }
    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size))) {
        return unreadable({errno, std::generic_category()});
    }
    return {.value = std::move(text)};
}

} // namespace lanesmith
