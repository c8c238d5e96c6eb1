#pragma once

#include "app/playfield/built_in_model.h"
#include "core/model/catalogue.h"
#include "core/model/theme.h"

namespace lanesmith {

/// What every other theme falls back on. Each built-in model has a look of its own name, with its colours.
[[nodiscard]] const Theme& builtInTheme();

/// Null if none has the name. That of the name `none` draws nothing.
[[nodiscard]] const BuiltInModel* builtInModel(std::string_view name);

/// Which of `thingModels` the things of this name have where no theme says otherwise, or null.
[[nodiscard]] const BuiltInModel* modelOfThing(std::string_view name, const Catalogue& catalogue);

inline constexpr std::string_view playerKey = "player";

/// The key of the look of an object that has none by its name.
[[nodiscard]] std::string_view lookKeyOf(ObjectKind kind);
/// Its name, or else the key of its kind.
[[nodiscard]] std::string_view lookKeyOf(const WorldObject& object);

} // namespace lanesmith
