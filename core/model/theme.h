#pragma once

#include "core/model/spawns.h"

#include <array>
#include <map>

namespace lanesmith {

/// How a model makes up the length of an object.
enum class Fit {
    Auto, ///< It stretches, unless that would more than double it.
    Stretch,
    Repeat,
};

inline constexpr std::array<std::string_view, 3> fitNames{"auto", "stretch", "repeat"};

/// How the player, a kind of ground, or all objects of one kind or name are drawn.
struct Look {
    /// One for each variant. Each is a file, as a path from the theme's folder, or the name of a built-in
    /// model.
    std::vector<std::string> models;
    std::vector<std::string> colours; ///< Likewise, each such as "#3fa060".
    Fit fit = Fit::Auto;
    /// Files for the two ends of a long object, between which the model repeats.
    std::string head;
    std::string tail;

    // These adjust a model from a file, once it is fitted.
    std::int64_t scale = wholeFraction;
    int turn = 0;          ///< Degrees, anticlockwise from above.
    std::int64_t lift = 0; ///< Thousandths of a tile.
    Extras extras;

    bool operator==(const Look&) const = default;
};

/// The events that have a sound.
inline constexpr auto soundNames =
    std::to_array<std::string_view>({"hop", "bump", "pickup", "checkpoint", "finish", "splash", "crash",
                                     "swoop", "siren", "train_bell", "train_pass", "menu"});

/// How a game looks and sounds. It changes no outcome, and what it leaves out is as in the built-in theme.
/// See docs/themes.md.
struct Theme {
    std::string name;
    std::string sky;   ///< The colour of shade, and of the haze beside the field.
    std::string light; ///< The colour of the sun.
    /// By `player`, the kind of a lane or an object, or the name of a thing, a pickup or a prop.
    std::map<std::string, Look, std::less<>> looks;
    /// By one of `soundNames`, a path from the theme's folder.
    std::map<std::string, std::string, std::less<>> sounds;
    Extras soundExtras;
    Extras extras;

    bool operator==(const Theme&) const = default;
};

namespace limits {

inline constexpr std::size_t maxLooks = 1024; ///< In a theme.
inline constexpr std::size_t maxVariants = 8;
inline constexpr Range lookScale{50, 20'000};
inline constexpr Range lookTurn{-360, 360};
inline constexpr Range lookLift{-10'000, 10'000};

} // namespace limits
} // namespace lanesmith
