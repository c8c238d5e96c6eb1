#pragma once

#include "core/format/reader.h"
#include "core/model/project.h"

namespace lanesmith {

/// The spawn points and prop slots of a lane whose kind is known.
void readLaneSpawns(ObjectReader& object, Lane& lane, int width);
void addLaneSpawns(Json& json, const Lane& lane);

/// The item tables and prop combinations of a project.
void readSpawnLibrary(ObjectReader& object, ProjectSettings& settings);
void addSpawnLibrary(Json& json, const ProjectSettings& settings);

[[nodiscard]] ScatterRule readScatterRule(const ValueReader& value);
[[nodiscard]] Json scatterRuleJson(const ScatterRule& rule);

} // namespace lanesmith
