#include "core/format/project_folder.h"

#include "core/format/chunk_file.h"
#include "core/format/folder_warnings.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"
#include "core/format/theme_file.h"

namespace lanesmith {
namespace {

namespace fs = std::filesystem;

template <typename T>
struct Loaded {
    T value;
    SourceFile source;
};

template <typename T, typename Read>
std::optional<Loaded<T>> loadFile(ProjectFolder& folder, const fs::path& path, const std::string& name,
                                  Read read) {
    Parsed<std::string> text = loadText(path, name);
    Parsed<T> parsed = text.value ? read(*text.value, name) : Parsed<T>{.diagnostics = text.diagnostics};
    std::ranges::copy(parsed.diagnostics, std::back_inserter(folder.diagnostics));
    if (!parsed.value) {
        return std::nullopt;
    }
    const std::string relative =
        pathText(fs::absolute(path).lexically_normal().lexically_relative(folder.root));
    return Loaded<T>{std::move(*parsed.value), {relative, std::move(*text.value)}};
}

bool loadSettings(ProjectFolder& folder, const std::string& name, BrokenSettings broken) {
    auto loaded = loadFile<ProjectSettings>(folder, folder.root / projectFileName, name, readProjectSettings);
    if (loaded) {
        folder.project.settings = std::move(loaded->value);
        folder.settingsFile = std::move(loaded->source);
    } else if (std::error_code ignored;
               broken == BrokenSettings::UseDefaults && fs::exists(folder.root / projectFileName, ignored)) {
        folder.project.settings.name = pathText(folder.root.filename());
        folder.diagnostics.back().file = projectFileName;
        folder.settingsRefused = true;
    }
    return folder.isProject();
}

template <typename T, typename Read>
bool loadPart(ProjectFolder& folder, std::map<std::string, T>& values,
              std::map<std::string, SourceFile>& files, Read read, const std::string& id,
              const fs::path& path, const std::string& name) {
    if (files.contains(id)) {
        folder.diagnostics.push_back(
            {Severity::Error, name, "", "has the same id as " + files[id].path + "; rename one of them"});
        return false;
    }
    if (id.find('\\') != std::string::npos) {
        folder.diagnostics.push_back(
            {Severity::Error, name, "", "has a backslash in its name, which a game could take for a path"});
        return false;
    }
    auto loaded = loadFile<T>(folder, path, name, read);
    if (loaded) {
        values[id] = std::move(loaded->value);
        files[id] = std::move(loaded->source);
    }
    return loaded.has_value();
}

bool loadChunk(ProjectFolder& folder, const std::string& id, const fs::path& path, const std::string& name) {
    const auto read = [&](std::string_view text, const std::string& file) {
        return readChunk(text, file, folder.project.settings.catalogue);
    };
    return loadPart(folder, folder.project.chunks, folder.chunkFiles, read, id, path, name);
}

std::string fileOf(const std::map<std::string, SourceFile>& files, const std::string& id,
                   std::string_view ending) {
    const auto found = files.find(id);
    return found == files.end() ? id + std::string(ending) : found->second.path;
}

std::optional<std::string> idOf(const fs::path& path, std::string_view ending) {
    const std::string name = pathText(path.filename());
    if (!name.ends_with(ending)) {
        return std::nullopt;
    }
    return name.substr(0, name.size() - ending.size());
}

/// In the same order on every file system. Hidden names are the business of git, editors and file managers.
void listFiles(ProjectFolder& folder, const fs::path& directory, std::set<fs::path>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(directory, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (pathText(entry->path().filename()).starts_with('.')) {
            continue;
        }
        if (std::error_code ignored; fs::is_directory(entry->symlink_status(ignored))) {
            listFiles(folder, entry->path(), files);
        } else {
            files.insert(entry->path());
        }
    }
    if (error) {
        folder.diagnostics.push_back(
            {Severity::Unreadable, pathText(directory), "", "cannot be read: " + error.message()});
    }
}

} // namespace

std::string ProjectFolder::fileOfChunk(const std::string& id) const {
    return fileOf(chunkFiles, id, chunkFileEnding);
}

std::string ProjectFolder::fileOfScenario(const std::string& id) const {
    return fileOf(scenarioFiles, id, scenarioFileEnding);
}

std::string ProjectFolder::fileOfTheme(const std::string& id) const {
    const auto found = themeFiles.find(id);
    return found == themeFiles.end() ? std::string(themesFolder) + '/' + id + std::string(themeFileEnding)
                                     : found->second.path;
}

std::optional<std::string> chunkIdOf(const fs::path& path) {
    return idOf(path, chunkFileEnding);
}

std::optional<std::string> scenarioIdOf(const fs::path& path) {
    return idOf(path, scenarioFileEnding);
}

std::optional<std::string> themeIdOf(const fs::path& path) {
    return idOf(path, themeFileEnding);
}

std::optional<std::string> partIdOf(const fs::path& path) {
    for (const std::string_view ending : {chunkFileEnding, scenarioFileEnding, themeFileEnding}) {
        if (std::optional<std::string> id = idOf(path, ending)) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> artFile(const fs::path& root, const std::string& themeFile, const std::string& path) {
    const auto isInside = [](const fs::path& file, const fs::path& folder) {
        const fs::path way = file.lexically_relative(folder);
        return !way.empty() && *way.begin() != "..";
    };
    const fs::path stated = pathFromText(path);
    const fs::path way = (pathFromText(themeFile).parent_path() / stated).lexically_normal();
    if (stated.has_root_path() || !isInside(way, ".")) {
        return std::nullopt;
    }
    // What cannot be looked up cannot be read either, and reading it gives the better reason.
    std::error_code error;
    const fs::path real = fs::canonical(root / way, error);
    return error || isInside(real, fs::canonical(root, error)) ? std::optional(root / way) : std::nullopt;
}

std::optional<fs::path> projectRootAbove(const fs::path& file) {
    for (fs::path folder = fs::absolute(file).lexically_normal(); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (std::error_code ignored; fs::exists(folder / projectFileName, ignored)) {
            return folder;
        }
    }
    return std::nullopt;
}

Parsed<ProjectFolder> loadProject(const fs::path& path, BrokenSettings broken) {
    const fs::path settings = path.filename() == projectFileName ? path : path / projectFileName;
    ProjectFolder folder{.root = fs::absolute(settings).lexically_normal().parent_path()};
    if (!loadSettings(folder, pathText(settings), broken)) {
        return {.diagnostics = folder.diagnostics};
    }

    std::set<fs::path> files;
    listFiles(folder, folder.root, files);
    for (const fs::path& file : files) {
        const std::string name = pathText(file.lexically_relative(folder.root));
        if (const auto chunk = chunkIdOf(file)) {
            loadChunk(folder, *chunk, file, name);
        } else if (const auto scenario = scenarioIdOf(file)) {
            loadPart(folder, folder.project.scenarios, folder.scenarioFiles, readScenario, *scenario, file,
                     name);
        } else if (const auto theme = themeIdOf(file)) {
            loadPart(folder, folder.project.themes, folder.themeFiles, readTheme, *theme, file, name);
        } else if (const auto cause = name == projectFileName ? std::nullopt : whyPassedOver(file, files)) {
            folder.diagnostics.push_back({Severity::Warning, name, "", *cause});
        }
    }
    warnOfUnportableNames(folder);
    return {.value = std::move(folder)};
}

Parsed<ProjectFolder> loadLoneChunk(const fs::path& path, BrokenSettings broken) {
    const std::optional<fs::path> root = projectRootAbove(path);
    ProjectFolder folder{.root = root.value_or(fs::absolute(path).lexically_normal().parent_path())};
    if ((root && !loadSettings(folder, pathText(*root / projectFileName), broken)) ||
        !loadChunk(folder, chunkIdOf(path).value_or(pathText(path.stem())), path, pathText(path))) {
        return {.diagnostics = folder.diagnostics};
    }
    folder.project.settings.theme.clear(); // It names a file that is not read.
    warnOfUnportableNames(folder);
    return {.value = std::move(folder)};
}

} // namespace lanesmith
