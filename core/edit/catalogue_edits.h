#pragma once

#include "core/edit/patch.h"

// Edits of a project's things and lane types. `withFollowers` carries each to the lanes that use them.

namespace lanesmith {

/// Those that come with Lanesmith. A project takes a copy of each that it uses, and may then change it.
[[nodiscard]] const Catalogue& readyCatalogue();

/// With the ready lane type or thing of this id, and the things that it names, as far as it lacks them.
[[nodiscard]] Catalogue withReady(Catalogue catalogue, const std::string& id);

/// The project's own, or else the ready one. Null if there is neither.
[[nodiscard]] const Thing* findThing(const Catalogue& catalogue, std::string_view id);

/// Makes one layer of a lane the definition with this id: the lane's own a lane type, and any other a thing.
/// Gives the lane as one that follows it.
[[nodiscard]] Lane define(Catalogue& catalogue, const std::string& id, Lane lane, int layer);

/// The layer as its definition has it. It stays where it stands, unless the definition says where.
[[nodiscard]] Lane reverted(Lane lane, int layer, const Catalogue& catalogue);

/// These also update every lane and rule that names it.
[[nodiscard]] Patch renameThing(const Project& project, const std::string& from, const std::string& to);
[[nodiscard]] Patch renameLaneType(const Project& project, const std::string& from, const std::string& to);

/// Every name that the project defines, or gives to objects.
[[nodiscard]] std::set<std::string> thingsIn(const Project& project);

/// How many lanes of the project's chunks follow the type, or hold the thing.
[[nodiscard]] int lanesOfType(const Project& project, const std::string& id);
[[nodiscard]] int lanesWithThing(const Project& project, const std::string& id);

} // namespace lanesmith
