#include "app/themes/theme_loading.h"

#include "app/themes/look_checks.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

/// Looks up the files of one theme, and notes what comes of that.
class ArtFinder {
public:
    ArtFinder(const ProjectFolder& folder, const std::string& id, ThemeLoad& load)
        : m_root(folder.root), m_themeFile(folder.fileOfTheme(id)), m_load(load) {}

    SharedModel model(const std::string& key, const std::string& path, const ModelFiles& known) {
        const std::string place = joinPlaces("looks", key);
        const auto file = locate(place, path);
        if (!file) {
            return nullptr;
        }
        const auto [entry, isNew] = m_load.files.try_emplace(*file);
        ModelFile& loaded = entry->second;
        if (isNew) {
            const auto before = known.find(*file);
            loaded = before != known.end() && !before->second.stamps.areOutdated() ? before->second
                                                                                   : loadModel(*file, m_root);
            m_load.stamps.note(loaded.stamps);
        }
        if (!loaded.model) {
            refuse(place, path, loaded.failure + (file->has_extension() ? "" : ", nor a built-in model"));
        }
        return loaded.model;
    }

    void expectSound(const std::string& event, const std::string& path) {
        const std::string place = joinPlaces("sounds", event);
        if (const auto file = locate(place, path)) {
            m_load.stamps.note(*file);
            std::error_code error;
            if (std::ignore = file_size(*file, error); error) {
                refuse(place, path, "cannot be read: " + error.message());
            } else if (!isSoundFile(*file)) {
                refuse(place, path, "is not a .wav or .ogg file");
            }
        }
    }

private:
    std::optional<std::filesystem::path> locate(const std::string& place, const std::string& path) {
        std::optional<std::filesystem::path> file = artFile(m_root, m_themeFile, path);
        if (path.find('\\') != std::string::npos) {
            refuse(place, path, "has a backslash, which only Windows takes for a /");
            return std::nullopt;
        }
        if (!file) {
            refuse(place, path, "must be a path from the theme's folder that stays inside the project");
        }
        return file;
    }

    void refuse(const std::string& place, const std::string& path, const std::string& cause) {
        m_load.problems.push_back(
            {{Severity::Error, m_themeFile, place, inQuotes(path) + ' ' + cause}, themeCheck});
    }

    const std::filesystem::path& m_root;
    std::string m_themeFile;
    ThemeLoad& m_load;
};

} // namespace

ThemeLoad loadThemes(const ProjectFolder& folder, const ModelFiles& known, const std::stop_token& stop) {
    const Project& project = folder.project;
    ThemeLoad load{.uses = project.themes.empty() ? LookUses() : lookUsesOf(project)};
    LoadedThemes themes;
    for (const auto& [id, theme] : project.themes) {
        ArtFinder art(folder, id, load);
        const auto modelOf = [&](const std::string& key, const std::string& path) {
            return stop.stop_requested() ? nullptr : art.model(key, path, known);
        };
        const LoadedTheme& loaded = themes.try_emplace(id, theme, modelOf).first->second;
        for (const auto& [event, path] : theme.sounds) {
            art.expectSound(event, path);
        }
        for (Problem& problem : lookProblems(project, id, loaded, load.uses)) {
            problem.file = folder.fileOfTheme(id);
            load.problems.push_back(std::move(problem));
        }
    }
    load.themes = std::make_shared<const LoadedThemes>(std::move(themes));
    return load;
}

bool isSoundFile(const std::filesystem::path& path) {
    return extensionOf(path) == ".wav" || extensionOf(path) == ".ogg";
}

} // namespace lanesmith
