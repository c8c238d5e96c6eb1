#pragma once

#include "core/model/chunk.h"
#include "core/model/rules.h"

#include <set>

namespace lanesmith {

/// The contents of `project.json`.
struct ProjectSettings {
    std::string name;
    Rules rules;
    /// The keys of the rules that the file spells out although they equal the default.
    std::set<std::string> restatedRules;
    Extras ruleExtras;
    Extras extras;

    bool operator==(const ProjectSettings&) const = default;
};

/// Everything that a designer has made. A project folder and its pack both read as this.
struct Project {
    ProjectSettings settings;
    std::map<std::string, Chunk> chunks; ///< By id.

    bool operator==(const Project&) const = default;
};

} // namespace lanesmith
