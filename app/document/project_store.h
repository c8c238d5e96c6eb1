#pragma once

#include "core/edit/patch.h"
#include "core/format/project_folder.h"

#include <QStringList>

namespace lanesmith {

/// The files that `project` would have if it were saved into an empty folder.
[[nodiscard]] ProjectFolder laidOut(std::filesystem::path root, Project project);

/// Writes those of the folder's files, and of `files`, that are not there: all of them, or else none.
[[nodiscard]] std::optional<Diagnostic> writeMissing(const ProjectFolder& folder,
                                                     std::vector<SourceFile> files = {});

/// Knows what is on disk, and brings it up to date with a project while touching as little as it can.
/// It never writes over, or removes, a version of a file that the project's was not made from.
class ProjectStore {
public:
    ProjectStore() = default;
    explicit ProjectStore(ProjectFolder loaded);

    /// The project as its files held it when they were last read or written.
    [[nodiscard]] const ProjectFolder& onDisk() const { return m_onDisk; }
    /// What to open to come back here: the project's folder, or else a chunk that is in no project.
    [[nodiscard]] std::filesystem::path location() const;
    /// What to call each file that the patch touches.
    [[nodiscard]] QStringList filesOf(const Patch& patch) const;

    /// Looks whether the project has left its place.
    [[nodiscard]] bool isGone() const;
    [[nodiscard]] Parsed<ProjectFolder> reread() const;
    /// Takes note of what `reread` found. Gives the changes that do not run into those of `ours`; the others
    /// become conflicts.
    [[nodiscard]] Patch adopt(ProjectFolder fresh, const Project& ours);
    /// Writes the files as they last were into `root`, where they lack, and is at home there from then on.
    [[nodiscard]] std::optional<Diagnostic> copyTo(const std::filesystem::path& root);

    /// The versions that the unsaved changes were made to. They are those on disk, but for the conflicts.
    [[nodiscard]] Project base() const { return patched(m_onDisk.project, m_contested); }
    /// Takes note that these parts of `ours` were made from versions that may no longer be on disk.
    void rebase(Patch versions, const Project& ours);
    /// The disk's side of each part that has changed both there and here.
    [[nodiscard]] Patch conflicts() const { return partsOf(m_onDisk.project, m_contested); }
    /// The designer has seen the conflicts, so saving may replace them.
    void dismissConflicts() { m_contested = {}; }

    /// Whether a file that could not be read has this id. Nothing may be saved over its file.
    [[nodiscard]] bool isHeldByBrokenFile(const std::string& id) const;

    /// Has a new chunk's file go into the same folder as another's.
    void placeBeside(const std::string& id, const std::string& neighbour);
    /// Likewise, so that the paths in a copy of a theme lead to the same files.
    void placeThemeBeside(const std::string& id, const std::string& neighbour);
    /// Where it is or will be, from the project's folder.
    [[nodiscard]] std::string fileOfTheme(const std::string& id) const;

    /// The files that saving `project` would write anew, in place of what their authors typed.
    [[nodiscard]] std::vector<SourceFile> filesToRewrite(const Project& project) const;

    /// Gives a diagnostic for each file that could not be brought up to date; that file is as it was.
    /// Conflicts are passed over.
    [[nodiscard]] Diagnostics save(const Project& project);

private:
    [[nodiscard]] Patch reconcile(const Project& base, const Project& ours);

    template <typename T>
    [[nodiscard]] std::string pathOf(const std::string& id) const;
    template <typename T>
    void saveAll(const Project& project, Diagnostics& failures);
    template <typename T>
    void removeOthers(const Project& project, Diagnostics& failures);
    void saveSettings(const ProjectSettings& settings, Diagnostics& failures);

    /// `known` is what the file should hold now, or null if there should be none.
    [[nodiscard]] std::optional<Diagnostic> surpriseAt(const std::string& path,
                                                       const SourceFile* known) const;
    template <typename T>
    [[nodiscard]] std::optional<Diagnostic> write(const SourceFile& file, const SourceFile* known) const;

    ProjectFolder m_onDisk;
    /// What others wrote. A value that comes back to it gets its author's own bytes back.
    ProjectFolder m_opened;
    Patch m_contested;                                      ///< The base of each conflict.
    std::map<std::string, std::filesystem::path> m_folders; ///< By the name of a file that is new since then.
};

/// The project in `root` or, if `known` is just some chunks, the files of their names there.
[[nodiscard]] Parsed<ProjectFolder> readCounterpart(const ProjectFolder& known,
                                                    const std::filesystem::path& root);

} // namespace lanesmith
