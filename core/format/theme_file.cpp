#include "core/format/theme_file.h"

#include "core/format/record.h"

namespace lanesmith {
namespace {

using namespace codec;

constexpr int formatOfThemes = 2;

struct ArtPath : Text {
    [[nodiscard]] static std::string read(const ValueReader& value) {
        std::string path = value.text();
        if (path.empty() || path.find('\0') != std::string::npos) {
            value.refuse("the path of a file", Severity::Error);
        }
        return path;
    }
};

/// One value, or a list of them.
template <typename Item>
struct Variants {
    std::string_view itemName;

    [[nodiscard]] std::vector<std::string> read(const ValueReader& value) const {
        return value.json().is_array() ? List{itemName, limits::maxVariants, Item()}.read(value)
                                       : std::vector{Item::read(value)};
    }
    [[nodiscard]] static Json write(const std::vector<std::string>& variants) {
        return variants.size() == 1 ? Json(variants.front()) : Json(variants);
    }
};

void lookKeys(Keys<Look>& key) {
    key("model", &Look::models, Variants<ArtPath>{"model"});
    key("color", &Look::colours, Variants<Colour>{"color"});
    key("fit", &Look::fit, Keyword<Fit>{fitNames});
    key("head", &Look::head, ArtPath());
    key("tail", &Look::tail, ArtPath());
    key("scale", &Look::scale, Wide{limits::lookScale, Unit::Fraction});
    key("turn", &Look::turn, Number<>{limits::lookTurn});
    key("lift", &Look::lift, Wide{limits::lookLift, Unit::Tiles});
}

struct LooksByKey {
    using Looks = decltype(Theme::looks);

    [[nodiscard]] static Looks read(const ValueReader& value) {
        ObjectReader object = value.object();
        if (value.json().size() > limits::maxLooks) {
            object.refuse("there are " + std::to_string(value.json().size()) + ", and the limit is " +
                          std::to_string(limits::maxLooks));
        }
        Looks looks;
        for (const auto& item : value.json().items()) {
            looks[item.key()] = Record{lookKeys}.read(object.required(item.key()));
        }
        return looks;
    }

    [[nodiscard]] static Json write(const Looks& looks) {
        Json json = Json::object();
        for (const auto& [key, look] : looks) {
            json[key] = Record{lookKeys}.write(look);
        }
        return json;
    }
};

void themeKeys(Keys<Theme> key) {
    key("name", &Theme::name, Text());
    key("sky", &Theme::sky, Colour());
    key("light", &Theme::light, Colour());
    key("looks", &Theme::looks, LooksByKey());
}

void readSounds(ObjectReader object, Theme& theme) {
    for (const std::string_view name : soundNames) {
        if (const auto path = object.optional(name)) {
            theme.sounds.emplace(name, ArtPath::read(*path));
        }
    }
    theme.soundExtras = object.rest();
}

Theme readThemeObject(ObjectReader& object) {
    if (object.format() < formatOfThemes) {
        object.required("format").refuse("2, since format 1 has no themes; raise the format to use it");
    }
    Theme theme;
    themeKeys({object, theme});
    if (const auto sounds = object.optional("sounds")) {
        readSounds(sounds->object(), theme);
    }
    theme.extras = object.rest();
    return theme;
}

} // namespace

Parsed<Theme> readTheme(std::string_view text, const std::string& file) {
    return readDocument(text, file, readThemeObject);
}

std::string writeTheme(const Theme& theme) {
    Json json{{"format", formatOfThemes}};
    themeKeys({theme, json});
    Json sounds = Json::object();
    for (const auto& [name, path] : theme.sounds) {
        sounds[name] = path;
    }
    addExtras(sounds, theme.soundExtras);
    if (!sounds.empty()) {
        json["sounds"] = std::move(sounds);
    }
    addExtras(json, theme.extras);
    return layOut(json);
}

} // namespace lanesmith
