#include "app/document/project_store.h"

#include "app/document/atomic_write.h"
#include "core/edit/ids.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

/// Chunks and scenarios are stored alike, but for these.
template <typename T>
struct Shelf;

template <>
struct Shelf<Chunk> {
    static constexpr auto values = &Project::chunks;
    static constexpr auto files = &ProjectFolder::chunkFiles;
    static constexpr auto textOf = writeChunk;
    static constexpr std::string_view folder = "chunks";
    static constexpr std::string_view ending = chunkFileEnding;
};

template <>
struct Shelf<Scenario> {
    static constexpr auto values = &Project::scenarios;
    static constexpr auto files = &ProjectFolder::scenarioFiles;
    static constexpr auto textOf = writeScenario;
    static constexpr std::string_view folder = "scenarios";
    static constexpr std::string_view ending = scenarioFileEnding;
};

template <typename T>
const SourceFile* fileIn(const ProjectFolder& folder, const std::string& id) {
    const auto& files = folder.*Shelf<T>::files;
    const auto found = files.find(id);
    return found == files.end() ? nullptr : &found->second;
}

template <typename T>
bool holdsEqual(const ProjectFolder& folder, const std::string& id, const T& value) {
    const auto& values = folder.project.*Shelf<T>::values;
    const auto found = values.find(id);
    return found != values.end() && found->second == value;
}

template <typename T>
void collectRewritten(const ProjectFolder& onDisk, const Project& project, std::vector<SourceFile>& files) {
    for (const auto& [id, value] : project.*Shelf<T>::values) {
        if (const SourceFile* file = fileIn<T>(onDisk, id);
            file != nullptr && !holdsEqual(onDisk, id, value)) {
            files.push_back(*file);
        }
    }
}

} // namespace

ProjectStore::ProjectStore(ProjectFolder loaded) : m_onDisk(loaded), m_opened(std::move(loaded)) {}

Parsed<ProjectFolder> ProjectStore::reread() const {
    if (m_opened.isProject() || m_opened.chunkFiles.empty()) {
        // Settings that were read once are better than the defaults.
        return loadProject(m_onDisk.root,
                           m_onDisk.settingsRefused ? BrokenSettings::UseDefaults : BrokenSettings::Fail);
    }
    return loadLoneChunk(m_onDisk.root / pathFromText(m_opened.chunkFiles.begin()->second.path));
}

void ProjectStore::adopt(ProjectFolder fresh) {
    m_onDisk = fresh;
    m_opened = std::move(fresh);
}

bool ProjectStore::isHeldByBrokenFile(const std::string& id) const {
    return std::ranges::any_of(m_onDisk.diagnostics, [&](const Diagnostic& diagnostic) {
        const std::filesystem::path path = pathFromText(diagnostic.file);
        const std::optional<std::string> brokenId = chunkIdOf(path) ? chunkIdOf(path) : scenarioIdOf(path);
        return diagnostic.severity >= Severity::Error && brokenId && sameId(*brokenId, id);
    });
}

template <typename T>
std::string ProjectStore::pathOf(const std::string& id) const {
    for (const ProjectFolder* folder : {&m_onDisk, &m_opened}) {
        if (const SourceFile* file = fileIn<T>(*folder, id)) {
            return file->path;
        }
    }
    const std::string name = id + std::string(Shelf<T>::ending);
    const auto placed = m_folders.find(name);
    return pathText((placed == m_folders.end() ? Shelf<T>::folder : placed->second) / pathFromText(name));
}

void ProjectStore::placeBeside(const std::string& id, const std::string& neighbour) {
    m_folders[id + std::string(chunkFileEnding)] = pathFromText(pathOf<Chunk>(neighbour)).parent_path();
}

std::vector<SourceFile> ProjectStore::filesToRewrite(const Project& project) const {
    std::vector<SourceFile> files;
    if (m_onDisk.settingsFile && project.settings != m_onDisk.project.settings) {
        files.push_back(*m_onDisk.settingsFile);
    }
    collectRewritten<Chunk>(m_onDisk, project, files);
    collectRewritten<Scenario>(m_onDisk, project, files);
    return files;
}

std::optional<Diagnostic> ProjectStore::surpriseAt(const std::string& path, const SourceFile* known) const {
    const std::filesystem::path whole = m_onDisk.root / pathFromText(path);
    if (std::error_code ignored; !std::filesystem::exists(whole, ignored) ||
                                 (known != nullptr && loadText(whole, path).value == known->text)) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Unreadable, path, "",
                      known == nullptr ? "was left alone, because a file that is not open here has that name"
                                       : "was left alone, because something else has just changed it"};
}

std::optional<Diagnostic> ProjectStore::write(const SourceFile& file, const SourceFile* known) const {
    if (auto surprise = surpriseAt(file.path, known)) {
        return surprise;
    }
    const std::filesystem::path path = m_onDisk.root / pathFromText(file.path);
    std::error_code ignored; // Writing then fails, and says why.
    std::filesystem::create_directories(path.parent_path(), ignored);
    return writeAtomically(path, file.text);
}

void ProjectStore::saveSettings(const ProjectSettings& settings, Diagnostics& failures) {
    if (settings == m_onDisk.project.settings) {
        return;
    }
    const SourceFile file = settings == m_opened.project.settings && m_opened.settingsFile
                                ? *m_opened.settingsFile
                                : SourceFile{std::string(projectFileName), writeProjectSettings(settings)};
    if (const auto failure = write(file, m_onDisk.settingsFile ? &*m_onDisk.settingsFile : nullptr)) {
        failures.push_back(*failure);
        return;
    }
    m_onDisk.project.settings = settings;
    m_onDisk.settingsFile = file;
}

template <typename T>
void ProjectStore::saveAll(const Project& project, Diagnostics& failures) {
    for (const auto& [id, value] : project.*Shelf<T>::values) {
        if (holdsEqual(m_onDisk, id, value)) {
            continue;
        }
        const SourceFile file{pathOf<T>(id), holdsEqual(m_opened, id, value) ? fileIn<T>(m_opened, id)->text
                                                                             : Shelf<T>::textOf(value)};
        if (const auto failure = write(file, fileIn<T>(m_onDisk, id))) {
            failures.push_back(*failure);
            continue;
        }
        (m_onDisk.project.*Shelf<T>::values)[id] = value;
        (m_onDisk.*Shelf<T>::files)[id] = file;
    }
}

template <typename T>
void ProjectStore::removeOthers(const Project& project, Diagnostics& failures) {
    std::erase_if(m_onDisk.*Shelf<T>::files, [&](const auto& entry) {
        const auto& [id, file] = entry;
        if ((project.*Shelf<T>::values).contains(id)) {
            return false;
        }
        std::optional<Diagnostic> failure = surpriseAt(file.path, &file);
        if (std::error_code error;
            !failure && !std::filesystem::remove(m_onDisk.root / pathFromText(file.path), error) && error) {
            failure = {Severity::Unreadable, file.path, "", "cannot be removed: " + error.message()};
        }
        if (failure) {
            failures.push_back(*failure);
            return false;
        }
        (m_onDisk.project.*Shelf<T>::values).erase(id);
        return true;
    });
}

Diagnostics ProjectStore::save(const Project& project) {
    Diagnostics failures;
    saveSettings(project.settings, failures);
    saveAll<Chunk>(project, failures);
    saveAll<Scenario>(project, failures);
    // What was renamed loses its old file only once its new one is safely there.
    if (failures.empty()) {
        removeOthers<Chunk>(project, failures);
        removeOthers<Scenario>(project, failures);
    }
    return failures;
}

} // namespace lanesmith
