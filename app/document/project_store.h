#pragma once

#include "core/format/project_folder.h"

namespace lanesmith {

/// Knows what is on disk, and brings it up to date with a project while touching as little as it can.
class ProjectStore {
public:
    ProjectStore() = default;
    explicit ProjectStore(ProjectFolder loaded);

    /// The project as its files held it when they were last read or written.
    [[nodiscard]] const ProjectFolder& onDisk() const { return m_onDisk; }
    /// Reads the files again.
    [[nodiscard]] Parsed<ProjectFolder> reread() const;
    /// Takes note of what `reread` found.
    void adopt(ProjectFolder fresh);

    /// Whether a chunk or a scenario that could not be read has this id. Nothing may be saved over its file.
    [[nodiscard]] bool isHeldByBrokenFile(const std::string& id) const;

    /// Has a new chunk's file go into the same folder as another's.
    void placeBeside(const std::string& id, const std::string& neighbour);

    /// The files that saving `project` would write anew, in place of what their authors typed.
    [[nodiscard]] std::vector<SourceFile> filesToRewrite(const Project& project) const;

    /// Gives a diagnostic for each file that could not be brought up to date; that file is as it was.
    [[nodiscard]] Diagnostics save(const Project& project);

private:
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
    [[nodiscard]] std::optional<Diagnostic> write(const SourceFile& file, const SourceFile* known) const;

    ProjectFolder m_onDisk;
    /// What others wrote. A value that comes back to it gets its author's own bytes back.
    ProjectFolder m_opened;
    std::map<std::string, std::filesystem::path> m_folders; ///< By the name of a file that is new since then.
};

} // namespace lanesmith
