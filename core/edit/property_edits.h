#pragma once

#include "core/edit/patch.h"

// Edits of a project's declared properties. None of them removes a value.

namespace lanesmith {

/// How many of the holders that `declaration` applies to state a value by this name.
[[nodiscard]] int valuesNamed(const Project& project, const Declaration& declaration,
                              const std::string& name);

/// Gives a declaration a name that is free, and of which `valuesNamed` finds none, and has its values follow.
[[nodiscard]] Patch renameDeclaration(const Project& project, const std::string& from, const std::string& to);

/// Gives an option of the choice `name` a text that no other has, and has the default and the values follow.
[[nodiscard]] Patch renameOption(const Project& project, const std::string& name, const std::string& from,
                                 const std::string& to);

/// Keeps the default if the new type takes it. A choice starts with the texts that the project has by its
/// name.
[[nodiscard]] Declaration withType(Declaration declaration, PropertyType type, const Project& project);

/// For each key that is in use and not declared, a declaration of the type of its first value, on all that
/// have it.
[[nodiscard]] Declarations likelyDeclarations(const Project& project);

} // namespace lanesmith
