#include "app/document/atomic_write.h"

#include "app/document/native_file.h"
#include "core/format/text_file.h"

#include <QRandomGenerator>

#include <ranges>

// QSaveFile is of no use here. In Qt 6.4 it commits a file whose last block could not be written, and in no
// version can it name a file whose path is not UTF-8.

namespace lanesmith {
namespace {

namespace fs = std::filesystem;

Diagnostic unwritable(const fs::path& path, const std::string& cause) {
    return {Severity::Unreadable, pathText(path), "", "cannot be written: " + cause};
}

/// Also for a link that leads to no file yet. The system has already refused a circle of links.
fs::path endOfLinks(fs::path path) {
    while (fs::is_symlink(path)) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void replace(const fs::path& target, const fs::file_status& old, std::string_view bytes) {
    // Hidden, so that no project takes it for a part; short, so that the longest name can still be saved.
    const fs::path draft =
        target.parent_path() / (".lanesmith-" + std::to_string(QRandomGenerator::system()->generate64()));
    std::error_code ignored;
    try {
        NativeFile file(draft);
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored); // Some file systems have none.
        }
        file.write(bytes);
        file.syncAndClose();
        fs::rename(draft, target);
    } catch (const std::system_error&) {
        fs::remove(draft, ignored);
        throw;
    }
    syncFolder(fs::absolute(target, ignored).parent_path());
}

} // namespace

std::optional<Diagnostic> writeAtomically(const fs::path& path, std::string_view bytes) try {
    const fs::file_status old = fs::status(path);
    if (fs::is_directory(old)) {
        return unwritable(path, "it is a folder");
    }
    if (fs::is_other(old)) {
        return unwritable(path, "it is a pipe, a socket or a device, and only a file can be replaced");
    }
    if (fs::exists(old)) {
        // Renaming asks only the folder, and would get round a file that is locked by being read-only.
        requireWritable(path);
    }
    replace(endOfLinks(path), old, bytes);
    return std::nullopt;
} catch (const std::system_error& error) {
    return unwritable(path, error.code().message());
}

std::optional<Diagnostic> writeWithFolders(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    return error ? unwritable(path, error.message()) : writeAtomically(path, bytes);
}

std::optional<Diagnostic> writeMissing(const fs::path& folder, std::span<const SourceFile> files) {
    std::vector<fs::path> made;
    std::error_code ignored;
    const auto isMissing = [&](const fs::path& path) {
        return !fs::exists(fs::symlink_status(path, ignored));
    };
    for (const SourceFile& file : files) {
        const fs::path path = folder / pathFromText(file.path);
        if (!isMissing(path)) {
            continue;
        }
        const auto first = std::ssize(made);
        for (fs::path step = path; step.has_relative_path() && isMissing(step); step = step.parent_path()) {
            made.insert(made.begin() + first, step);
        }
        if (std::optional<Diagnostic> failure = writeWithFolders(path, file.text)) {
            for (const fs::path& each : made | std::views::reverse) {
                fs::remove(each, ignored);
            }
            return failure;
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
