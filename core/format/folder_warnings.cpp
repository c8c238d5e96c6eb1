#include "core/format/folder_warnings.h"

#include "core/format/chunk_file.h"
#include "core/format/file_names.h"
#include "core/format/playtest_file.h"
#include "core/format/project_file.h"
#include "core/format/replay_file.h"
#include "core/format/scenario_file.h"
#include "core/format/spelling.h"
#include "core/format/text_file.h"
#include "core/format/theme_file.h"

namespace lanesmith {
namespace {

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Backups, what game engines keep beside each file, and Lanesmith's other files.
bool isKnownBystander(std::string_view name) {
    constexpr auto endings = std::to_array<std::string_view>(
        {"~", ".bak", ".orig", ".meta", ".import", ".uid", ".schema.json", ".pack.json", replayFileEnding});
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

/// The ending that a file was likely meant to have, by its name in lower case or else by what it holds.
std::optional<std::string_view> endingMeant(const std::filesystem::path& path, std::string_view name) {
    const bool json = mentions(name, ".json");
    if (json && mentions(name, ".chunk")) {
        return chunkFileEnding;
    }
    if (json && mentions(name, ".scenario")) {
        return scenarioFileEnding;
    }
    if (json && mentions(name, ".theme")) {
        return themeFileEnding;
    }
    if (!json && !mentions(name, ".chunk") && !mentions(name, ".scenario")) {
        return std::nullopt;
    }
    const std::string text = loadText(path, "").value.value_or("");
    if (mentions(text, R"("lanes")") && readChunk(text, "").value) {
        return chunkFileEnding;
    }
    if ((mentions(text, R"("pool")") || mentions(text, R"("sequence")")) && readScenario(text, "").value) {
        return scenarioFileEnding;
    }
    return std::nullopt;
}

bool hasChunksBelow(const std::filesystem::path& directory, const std::set<std::filesystem::path>& files) {
    return std::ranges::any_of(files, [&](const std::filesystem::path& file) {
        return chunkIdOf(file) &&
               std::mismatch(directory.begin(), directory.end(), file.begin(), file.end()).first ==
                   directory.end();
    });
}

std::optional<std::string> whyNoCheckOut(std::string_view path) {
    // Of Windows' 260 characters, the folder of the checkout takes some.
    constexpr std::ptrdiff_t longest = 240;
    if (std::ranges::count_if(path, [](char byte) { return (byte & 0xC0) != 0x80; }) > longest) {
        return "its path is too long for Windows";
    }
    for (std::size_t slash = 0; (slash = path.find('/')) != path.npos; path.remove_prefix(slash + 1)) {
        if (const auto cause = whyNotPortable(path.substr(0, slash))) {
            return "the name of the folder " + inQuotes(path.substr(0, slash)) + ' ' + *cause;
        }
    }
    const auto cause = whyNotPortable(path);
    return cause ? std::optional("its name " + *cause) : std::nullopt;
}

} // namespace

std::optional<std::string> whyPassedOver(const std::filesystem::path& path,
                                         const std::set<std::filesystem::path>& files) {
    if (std::error_code ignored; is_directory(path, ignored)) {
        return "is a link to a folder, and nothing in it is read";
    }
    if (path.filename() == projectFileName && hasChunksBelow(path.parent_path(), files)) {
        return "is inside another project, so the chunks below it have its rules when opened alone, and the "
               "outer project's here";
    }
    const std::string name = plainKeyword(pathText(path.filename()));
    const auto ending =
        isKnownBystander(name) || isNamedAsPlaytest(path) ? std::nullopt : endingMeant(path, name);
    if (!ending) {
        return std::nullopt;
    }
    if (name.ends_with(*ending) && name.size() == pathText(path.filename()).size()) {
        return "is not read, since its ending is not in lower case";
    }
    return "is not read, since its name does not end in " + std::string(*ending);
}

void warnOfUnportableNames(ProjectFolder& folder) {
    for (const auto* files : {&folder.chunkFiles, &folder.scenarioFiles, &folder.themeFiles}) {
        std::map<std::u32string, std::string> pathsByName;
        for (const auto& [id, file] : *files) {
            std::optional<std::string> cause = whyNoCheckOut(file.path);
            if (const auto [twin, isNew] = pathsByName.emplace(foldedName(id), file.path); !isNew) {
                cause =
                    "its id differs from that of " + twin->second +
                    " only in case or in how an accent is stored, and Windows or macOS takes the two for one";
            }
            if (cause) {
                folder.diagnostics.push_back({Severity::Warning, file.path, "", *cause + "; rename it"});
            }
        }
    }
}

} // namespace lanesmith
