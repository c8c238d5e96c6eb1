#pragma once

#include "app/art/sound_file.h"
#include "app/playfield/built_in_theme.h"

namespace lanesmith {

using SharedModel = std::shared_ptr<const Model>;

/// A look with its models at hand. Those that could not be read are left out.
struct LoadedLook {
    /// One or the other.
    struct Variant {
        const BuiltInModel* builtIn = nullptr;
        SharedModel file;
    };

    Look written;
    std::vector<Variant> models;
    std::vector<QRgb> paints;
    SharedModel head;
    SharedModel tail;
};

/// What one object, a player or a lane's ground is drawn with.
struct Appearance {
    const LoadedLook* look = nullptr; ///< That gave the model, if there is one.
    const BuiltInModel* builtIn = nullptr;
    const Model* file = nullptr;
    QRgb paint = ~QRgb{0};
};

class LoadedTheme {
public:
    /// Gives the model of a look's file, or null.
    using ModelSource = std::function<SharedModel(const std::string& key, const std::string& path)>;

    LoadedTheme(const Theme& theme, const ModelSource& modelOf, OwnSounds sounds = {});

    [[nodiscard]] static const LoadedTheme& builtIn();

    [[nodiscard]] QRgb sky() const { return m_sky; }
    [[nodiscard]] QRgb light() const { return m_light; }
    [[nodiscard]] const auto& looks() const { return m_looks; }
    [[nodiscard]] const OwnSounds& sounds() const { return m_sounds; }

    /// Its name counts before its kind, and for each this theme before the project's things and the built-in
    /// theme. The first of those that has a model gives it, in the first colour met on the way.
    [[nodiscard]] Appearance appearanceOf(const WorldObject& object, const Catalogue& catalogue) const;
    /// For the player or a kind of ground, which have no built-in model but their own.
    [[nodiscard]] Appearance appearanceOf(std::string_view key, int variant = 0) const;
    /// The colour that this theme or the project gives the things of a name.
    [[nodiscard]] std::optional<QRgb> paintOfThing(std::string_view name, const Catalogue& catalogue) const;

private:
    [[nodiscard]] const LoadedLook* find(std::string_view key) const;

    QRgb m_sky;
    QRgb m_light;
    std::map<std::string, LoadedLook, std::less<>> m_looks;
    OwnSounds m_sounds;
};

/// By id.
using LoadedThemes = std::map<std::string, LoadedTheme>;

/// The built-in one stands in for any that is missing.
[[nodiscard]] const LoadedTheme& themeOrBuiltIn(const LoadedThemes* themes, const std::string& id);

} // namespace lanesmith
