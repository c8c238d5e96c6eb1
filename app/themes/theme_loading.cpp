#include "app/themes/theme_loading.h"

#include "app/themes/look_checks.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

/// Looks up the files of one theme, and notes what comes of that.
class ArtFinder {
public:
    ArtFinder(const ProjectFolder& folder, const std::string& id, const ArtFiles& known, ThemeLoad& load)
        : m_root(folder.root), m_themeFile(folder.fileOfTheme(id)), m_known(known), m_load(load) {}

    SharedModel model(const std::string& key, const std::string& path) {
        const std::string place = joinPlaces("looks", key);
        const auto file = locate(place, path);
        if (!file) {
            return nullptr;
        }
        const ModelFile& loaded = fetch(&ArtFiles::models, *file, [&] { return loadModel(*file, m_root); });
        if (!loaded.model) {
            refuse(place, path, loaded.failure + (file->has_extension() ? "" : ", nor a built-in model"));
        }
        return loaded.model;
    }

    SharedSamples sound(const std::string& event, const std::string& path) {
        const std::string place = joinPlaces("sounds", event);
        const auto file = locate(place, path);
        if (!file) {
            return nullptr;
        }
        const SoundFile& loaded = fetch(&ArtFiles::sounds, *file, [&] { return loadSound(*file); });
        if (!loaded.samples) {
            refuse(place, path, loaded.failure);
        }
        return loaded.samples;
    }

private:
    /// A file is read once for all themes, and again only when it has changed.
    template <typename File>
    const File& fetch(std::map<std::filesystem::path, File> ArtFiles::* sort,
                      const std::filesystem::path& file, const auto& read) {
        const auto [entry, isNew] = (m_load.files.*sort).try_emplace(file);
        if (isNew) {
            const auto& known = m_known.*sort;
            const auto before = known.find(file);
            entry->second =
                before != known.end() && !before->second.stamps.areOutdated() ? before->second : read();
            m_load.stamps.note(entry->second.stamps);
        }
        return entry->second;
    }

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
    const ArtFiles& m_known;
    ThemeLoad& m_load;
};

} // namespace

ThemeLoad loadThemes(const ProjectFolder& folder, const ArtFiles& known, const std::stop_token& stop) {
    const Project& project = folder.project;
    ThemeLoad load{.uses = project.themes.empty() ? LookUses() : lookUsesOf(project)};
    LoadedThemes themes;
    for (const auto& [id, theme] : project.themes) {
        ArtFinder art(folder, id, known, load);
        const auto modelOf = [&](const std::string& key, const std::string& path) {
            return stop.stop_requested() ? nullptr : art.model(key, path);
        };
        OwnSounds sounds;
        std::ranges::transform(
            soundNames, sounds.begin(), [&, &paths = theme.sounds](std::string_view event) {
                const auto path = paths.find(event);
                return path == paths.end() || stop.stop_requested() ? nullptr
                                                                    : art.sound(path->first, path->second);
            });
        const LoadedTheme& loaded = themes.try_emplace(id, theme, modelOf, std::move(sounds)).first->second;
        for (Problem& problem : lookProblems(project, id, loaded, load.uses)) {
            problem.file = folder.fileOfTheme(id);
            load.problems.push_back(std::move(problem));
        }
    }
    load.themes = std::make_shared<const LoadedThemes>(std::move(themes));
    return load;
}

} // namespace lanesmith
