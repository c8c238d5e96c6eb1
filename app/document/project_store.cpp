#include "app/document/project_store.h"

#include "app/document/atomic_write.h"
#include "app/document/text.h"
#include "core/edit/difference.h"
#include "core/edit/following.h"
#include "core/edit/ids.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"
#include "core/format/theme_file.h"

namespace lanesmith {
namespace {

/// Chunks, scenarios and themes are stored alike, but for these.
template <typename T>
struct Shelf;

template <>
struct Shelf<Chunk> {
    static constexpr auto values = &Project::chunks;
    static constexpr auto files = &ProjectFolder::chunkFiles;
    static constexpr auto entries = &Patch::chunks;
    static constexpr auto textOf = writeChunk;
    static Parsed<Chunk> read(std::string_view text, const std::string& file) {
        return readChunk(text, file);
    }
    static constexpr std::string_view folder = "chunks";
    static constexpr std::string_view ending = chunkFileEnding;
};

template <>
struct Shelf<Scenario> {
    static constexpr auto values = &Project::scenarios;
    static constexpr auto files = &ProjectFolder::scenarioFiles;
    static constexpr auto entries = &Patch::scenarios;
    static constexpr auto textOf = writeScenario;
    static constexpr auto read = readScenario;
    static constexpr std::string_view folder = "scenarios";
    static constexpr std::string_view ending = scenarioFileEnding;
};

template <>
struct Shelf<Theme> {
    static constexpr auto values = &Project::themes;
    static constexpr auto files = &ProjectFolder::themeFiles;
    static constexpr auto entries = &Patch::themes;
    static constexpr auto textOf = writeTheme;
    static constexpr auto read = readTheme;
    static constexpr std::string_view folder = themesFolder;
    static constexpr std::string_view ending = themeFileEnding;
};

template <>
struct Shelf<ProjectSettings> {
    static constexpr auto read = readProjectSettings;
};

template <typename T>
const SourceFile* fileIn(const ProjectFolder& folder, const std::string& id) {
    const auto& files = folder.*Shelf<T>::files;
    const auto found = files.find(id);
    return found == files.end() ? nullptr : &found->second;
}

/// A chunk that has only followed a change of its types is another value, but the same file.
template <typename T>
bool holdsEqual(const ProjectFolder& folder, const std::string& id, const T& value) {
    const auto& values = folder.project.*Shelf<T>::values;
    const auto found = values.find(id);
    return found != values.end() &&
           (found->second == value || Shelf<T>::textOf(found->second) == Shelf<T>::textOf(value));
}

template <typename T>
void collectRewritten(const ProjectFolder& onDisk, const Project& project, std::vector<SourceFile>& files) {
    const auto& values = project.*Shelf<T>::values;
    // A file that goes while another comes may have been renamed.
    const bool anyNew = std::ranges::any_of(
        values, [&](const auto& entry) { return fileIn<T>(onDisk, entry.first) == nullptr; });
    for (const auto& [id, file] : onDisk.*Shelf<T>::files) {
        if (const auto found = values.find(id);
            found == values.end() ? anyNew : !holdsEqual(onDisk, id, found->second)) {
            files.push_back(file);
        }
    }
}

template <typename T>
void layOutAll(ProjectFolder& folder) {
    for (const auto& [id, value] : folder.project.*Shelf<T>::values) {
        (folder.*Shelf<T>::files)[id] = {std::string(Shelf<T>::folder) + '/' + id +
                                             std::string(Shelf<T>::ending),
                                         Shelf<T>::textOf(value)};
    }
}

SourceFile settingsFileOf(const ProjectSettings& settings) {
    return {std::string(projectFileName), writeProjectSettings(settings)};
}

/// Every file of a kind that a theme or its models can name. Which they do name is not known without loading
/// them, and unsaved or undone edits may name others.
Parsed<std::vector<SourceFile>> artIn(const ProjectFolder& folder) {
    namespace fs = std::filesystem;
    static const std::set<std::string> kinds{".glb", ".gltf", ".bin", ".vox", ".png",
                                             ".jpg", ".jpeg", ".wav", ".ogg"};
    std::vector<SourceFile> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder.root, fs::directory_options::skip_permission_denied,
                                                error);
         folder.isProject() && !error && entry != end(entry); entry.increment(error)) {
        const std::string path = pathText(entry->path().lexically_relative(folder.root));
        if (pathText(entry->path().filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; kinds.contains(extensionOf(entry->path())) &&
                                            artFile(folder.root, {}, path) &&
                                            entry->file_size(ignored) <= limits::artFile.bytes) {
            Parsed<std::string> bytes = loadText(entry->path(), path, limits::artFile);
            if (!bytes.value) {
                return {.diagnostics = bytes.diagnostics};
            }
            files.push_back({path, std::move(*bytes.value)});
        }
    }
    return {.value = std::move(files)};
}

/// Chunks that are in no project have only themselves to read, whatever lies around them.
Parsed<ProjectFolder> rereadLoneChunks(const ProjectFolder& known, const std::filesystem::path& root) {
    ProjectFolder fresh = known;
    fresh.root = root;
    fresh.diagnostics.clear();
    for (const auto& [id, file] : known.chunkFiles) {
        const std::filesystem::path path = root / pathFromText(file.path);
        if (!isThere(path)) {
            fresh.project.chunks.erase(id);
            fresh.chunkFiles.erase(id);
            continue;
        }
        const Parsed<ProjectFolder> one = loadLoneChunk(path, BrokenSettings::UseDefaults);
        if (!one.value) {
            return one;
        }
        fresh.project.chunks[id] = one.value->project.chunks.begin()->second;
        fresh.chunkFiles[id].text = one.value->chunkFiles.begin()->second.text;
        std::ranges::copy(one.value->diagnostics, std::back_inserter(fresh.diagnostics));
    }
    return {.value = std::move(fresh)};
}

} // namespace

ProjectFolder laidOut(std::filesystem::path root, Project project) {
    ProjectFolder folder{.root = std::move(root), .project = std::move(project)};
    folder.settingsFile = settingsFileOf(folder.project.settings);
    layOutAll<Chunk>(folder);
    layOutAll<Scenario>(folder);
    layOutAll<Theme>(folder);
    return folder;
}

std::optional<Diagnostic> writeMissing(const ProjectFolder& folder, std::vector<SourceFile> files) {
    for (const auto* shelf : {&folder.chunkFiles, &folder.scenarioFiles, &folder.themeFiles}) {
        for (const auto& entry : *shelf) {
            files.push_back(entry.second);
        }
    }
    // Last, so that nothing takes the folder for a project until it is whole.
    if (folder.settingsFile) {
        files.push_back(*folder.settingsFile);
    }
    return writeMissing(folder.root, files);
}

ProjectStore::ProjectStore(ProjectFolder loaded) : m_onDisk(loaded), m_opened(std::move(loaded)) {}

std::filesystem::path ProjectStore::location() const {
    return m_onDisk.isProject() || m_onDisk.chunkFiles.empty()
               ? m_onDisk.root
               : m_onDisk.root / pathFromText(m_onDisk.chunkFiles.begin()->second.path);
}

QStringList ProjectStore::filesOf(const Patch& patch) const {
    QStringList files;
    if (patch.settings) {
        files << toQt(projectFileName);
    }
    for (const auto& entry : patch.chunks) {
        files << toQt(m_onDisk.fileOfChunk(entry.first));
    }
    for (const auto& entry : patch.scenarios) {
        files << toQt(m_onDisk.fileOfScenario(entry.first));
    }
    for (const auto& entry : patch.themes) {
        files << toQt(fileOfTheme(entry.first));
    }
    return files;
}

bool ProjectStore::isGone() const {
    return !isThere(m_onDisk.isProject() ? m_onDisk.root / projectFileName : location());
}

Parsed<ProjectFolder> ProjectStore::reread() const {
    return readCounterpart(m_onDisk, m_onDisk.root);
}

Parsed<ProjectFolder> readCounterpart(const ProjectFolder& known, const std::filesystem::path& root) {
    return known.isProject() ? loadProject(root, BrokenSettings::UseDefaults) : rereadLoneChunks(known, root);
}

Patch ProjectStore::adopt(ProjectFolder fresh, const Project& ours) {
    const Project before = base();
    if (fresh.settingsRefused) {
        // Settings that were read once are better than the defaults.
        fresh.project = patched(fresh.project, withFollowers({.settings = before.settings}, fresh.project));
    }
    m_onDisk = fresh;
    m_opened = std::move(fresh);
    return reconcile(before, ours);
}

void ProjectStore::rebase(Patch versions, const Project& ours) {
    std::ignore = reconcile(patched(base(), std::move(versions)), ours);
}

Patch ProjectStore::reconcile(const Project& base, const Project& ours) {
    Merge merged = merge(base, ours, m_onDisk.project);
    m_contested = partsOf(base, merged.conflicts);
    return std::move(merged.clean);
}

std::optional<Diagnostic> ProjectStore::copyTo(const std::filesystem::path& root) {
    ProjectFolder copy = m_onDisk;
    copy.root = root;
    if (!copy.settingsFile && (copy.settingsRefused || root != m_onDisk.root)) {
        copy.settingsFile = settingsFileOf(copy.project.settings);
        copy.settingsRefused = false;
    }
    Parsed<std::vector<SourceFile>> art = artIn(m_onDisk);
    if (!art.value) {
        return art.diagnostics.back();
    }
    if (std::optional<Diagnostic> failure = writeMissing(copy, std::move(*art.value))) {
        return failure;
    }
    m_onDisk = std::move(copy);
    return std::nullopt;
}

bool ProjectStore::isHeldByBrokenFile(const std::string& id) const {
    return std::ranges::any_of(m_onDisk.diagnostics, [&](const Diagnostic& diagnostic) {
        const std::optional<std::string> brokenId = partIdOf(pathFromText(diagnostic.file));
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

void ProjectStore::placeThemeBeside(const std::string& id, const std::string& neighbour) {
    m_folders[id + std::string(themeFileEnding)] = pathFromText(fileOfTheme(neighbour)).parent_path();
}

std::string ProjectStore::fileOfTheme(const std::string& id) const {
    return pathOf<Theme>(id);
}

std::vector<SourceFile> ProjectStore::filesToRewrite(const Project& project) const {
    std::vector<SourceFile> files;
    if (m_onDisk.settingsFile && project.settings != m_onDisk.project.settings) {
        files.push_back(*m_onDisk.settingsFile);
    }
    collectRewritten<Chunk>(m_onDisk, project, files);
    collectRewritten<Scenario>(m_onDisk, project, files);
    collectRewritten<Theme>(m_onDisk, project, files);
    return files;
}

std::optional<Diagnostic> ProjectStore::surpriseAt(const std::string& path, const SourceFile* known) const {
    const std::filesystem::path whole = m_onDisk.root / pathFromText(path);
    if (!isThere(whole) || (known != nullptr && loadText(whole, path).value == known->text)) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Unreadable, path, "",
                      known == nullptr ? "was left alone, because what has that name on disk cannot be read. "
                                         "Mend or remove it, or use Save As"
                                       : "was left alone, because something else has just changed it"};
}

template <typename T>
std::optional<Diagnostic> ProjectStore::write(const SourceFile& file, const SourceFile* known) const {
    if (auto surprise = surpriseAt(file.path, known)) {
        return surprise;
    }
    // What would not open again, such as a chunk over the size limit, must not take the place of what does.
    if (const Parsed<T> again = Shelf<T>::read(file.text, file.path); !again.value) {
        return again.diagnostics.back();
    }
    return writeWithFolders(m_onDisk.root / pathFromText(file.path), file.text);
}

void ProjectStore::saveSettings(const ProjectSettings& settings, Diagnostics& failures) {
    if (settings == m_onDisk.project.settings || m_contested.settings) {
        return;
    }
    const SourceFile file = settings == m_opened.project.settings && m_opened.settingsFile
                                ? *m_opened.settingsFile
                                : settingsFileOf(settings);
    if (const auto failure =
            write<ProjectSettings>(file, m_onDisk.settingsFile ? &*m_onDisk.settingsFile : nullptr)) {
        failures.push_back(*failure);
        return;
    }
    m_onDisk.project.settings = settings;
    m_onDisk.settingsFile = file;
}

template <typename T>
void ProjectStore::saveAll(const Project& project, Diagnostics& failures) {
    for (const auto& [id, value] : project.*Shelf<T>::values) {
        if ((m_contested.*Shelf<T>::entries).contains(id)) {
            continue;
        }
        if (holdsEqual(m_onDisk, id, value)) {
            (m_onDisk.project.*Shelf<T>::values)[id] = value;
            continue;
        }
        const SourceFile file{pathOf<T>(id), holdsEqual(m_opened, id, value) ? fileIn<T>(m_opened, id)->text
                                                                             : Shelf<T>::textOf(value)};
        if (const auto failure = write<T>(file, fileIn<T>(m_onDisk, id))) {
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
    if (isGone()) {
        return {{Severity::Unreadable, pathText(location()), "", "is no longer there"}};
    }
    Diagnostics failures;
    saveSettings(project.settings, failures);
    saveAll<Chunk>(project, failures);
    saveAll<Scenario>(project, failures);
    saveAll<Theme>(project, failures);
    // What was renamed loses its old file only once its new one is safely there.
    if (failures.empty() && m_contested == Patch()) {
        removeOthers<Chunk>(project, failures);
        removeOthers<Scenario>(project, failures);
        removeOthers<Theme>(project, failures);
    }
    return failures;
}

} // namespace lanesmith
