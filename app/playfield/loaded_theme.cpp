#include "app/playfield/loaded_theme.h"

#include <QColor>

namespace lanesmith {
namespace {

QRgb rgbOf(const std::string& colour) {
    return QColor::fromString(colour).rgb();
}

template <typename T>
const T& variantOf(const std::vector<T>& variants, int variant) {
    return variants[static_cast<std::size_t>(variant) % variants.size()];
}

std::optional<QRgb> paintIn(const LoadedLook* look, int variant) {
    return look == nullptr || look->paints.empty() ? std::nullopt
                                                   : std::optional(variantOf(look->paints, variant));
}

/// So that pickups and props without a look of their own can be told apart.
QRgb colourOfName(const WorldObject& object) {
    Dice dice(object.variant);
    for (const char letter : object.name) {
        dice = dice.with(static_cast<unsigned char>(letter));
    }
    return QColor::fromHsv(static_cast<int>(dice.within({0, 359})), 160, 245).rgb();
}

LoadedLook loadedLook(const std::string& key, const Look& look, const LoadedTheme::ModelSource& modelOf) {
    LoadedLook loaded{.written = look,
                      .head = look.head.empty() ? nullptr : modelOf(key, look.head),
                      .tail = look.tail.empty() ? nullptr : modelOf(key, look.tail)};
    for (const std::string& name : look.models) {
        if (const BuiltInModel* builtIn = builtInModel(name)) {
            loaded.models.push_back({.builtIn = builtIn});
        } else if (SharedModel file = modelOf(key, name)) {
            loaded.models.push_back({.file = std::move(file)});
        }
    }
    std::ranges::transform(look.colours, std::back_inserter(loaded.paints), rgbOf);
    return loaded;
}

} // namespace

LoadedTheme::LoadedTheme(const Theme& theme, const ModelSource& modelOf, OwnSounds sounds)
    : m_sky(rgbOf(theme.sky.empty() ? builtInTheme().sky : theme.sky)),
      m_light(rgbOf(theme.light.empty() ? builtInTheme().light : theme.light)), m_sounds(std::move(sounds)) {
    for (const auto& [key, look] : theme.looks) {
        m_looks[key] = loadedLook(key, look, modelOf);
    }
}

const LoadedTheme& LoadedTheme::builtIn() {
    static const LoadedTheme theme(builtInTheme(), {});
    return theme;
}

const LoadedLook* LoadedTheme::find(std::string_view key) const {
    const auto found = m_looks.find(key);
    return found == m_looks.end() ? nullptr : &found->second;
}

Appearance LoadedTheme::appearanceOf(const WorldObject& object, const Catalogue& catalogue) const {
    const Thing* thing = isSpawn(object.kind) ? nullptr : findById(catalogue.things, object.name);
    const std::string_view model = thing != nullptr && !thing->model.empty() ? thing->model : object.name;
    const std::string_view kind = lookKeyOf(object.kind);
    // The built-in theme's own entries come at their place in the order, and not at this one's.
    const auto own = [&](std::string_view key) {
        return this == &builtIn() || key.empty() ? nullptr : find(key);
    };

    std::optional<QRgb> paint;
    const auto takePaint = [&](const LoadedLook* look) {
        paint = paint ? paint : paintIn(look, object.variant);
    };
    const auto hasModel = [](const LoadedLook* look) { return look != nullptr && !look->models.empty(); };
    const LoadedLook* look = own(object.name);
    takePaint(look);
    if (!paint && !hasModel(look) && thing != nullptr && !thing->colour.empty()) {
        paint = rgbOf(thing->colour);
    }
    const LoadedLook* byName = builtIn().find(model);
    for (const LoadedLook* next :
         {own(model), hasModel(byName) ? byName : nullptr, own(kind), builtIn().find(kind)}) {
        if (!hasModel(look)) {
            takePaint(look = next);
        }
    }

    const auto& [builtInOne, file] = variantOf(look->models, object.variant);
    if (file) {
        return {look, nullptr, file.get(), paint.value_or(Appearance().paint)};
    }
    takePaint(builtIn().find(builtInOne->name));
    return {look, builtInOne, nullptr, paint ? *paint : colourOfName(object)};
}

Appearance LoadedTheme::appearanceOf(std::string_view key, int variant) const {
    const LoadedLook* look = find(key);
    const std::optional<QRgb> paint = paintIn(look, variant);
    if (look != nullptr && !look->models.empty() && variantOf(look->models, variant).file) {
        return {look, nullptr, variantOf(look->models, variant).file.get(),
                paint.value_or(Appearance().paint)};
    }
    return {.paint = paint ? *paint : builtIn().find(key)->paints.front()};
}

std::optional<QRgb> LoadedTheme::paintOfThing(std::string_view name, const Catalogue& catalogue) const {
    if (const std::optional<QRgb> paint = paintIn(find(name), 0)) {
        return paint;
    }
    const Thing* thing = findById(catalogue.things, name);
    return thing == nullptr || thing->colour.empty() ? std::nullopt : std::optional(rgbOf(thing->colour));
}

const LoadedTheme& themeOrBuiltIn(const LoadedThemes* themes, const std::string& id) {
    return themes != nullptr && themes->contains(id) ? themes->at(id) : LoadedTheme::builtIn();
}

} // namespace lanesmith
