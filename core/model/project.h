#pragma once

#include "core/model/catalogue.h"
#include "core/model/chunk.h"
#include "core/model/property.h"
#include "core/model/rules.h"
#include "core/model/scenario.h"
#include "core/model/theme.h"

#include <set>

namespace lanesmith {

/// The contents of `project.json`.
struct ProjectSettings {
    std::string name;
    std::string theme; ///< Of what names none itself. Empty for the built-in one.
    Rules rules;
    /// The keys of the rules that the file spells out although they equal the default.
    std::set<std::string> restatedRules;
    Extras ruleExtras;
    Catalogue catalogue;
    Declarations declarations;
    std::vector<ItemTable> itemTables;
    std::vector<PropCombination> propCombinations;
    Extras extras;

    /// Null if there is none.
    [[nodiscard]] const ItemTable* findTable(const std::string& id) const { return findById(itemTables, id); }

    bool operator==(const ProjectSettings&) const = default;
};

/// Everything that a designer has made. A project folder and its pack both read as this.
struct Project {
    ProjectSettings settings;
    std::map<std::string, Chunk> chunks;       ///< By id.
    std::map<std::string, Scenario> scenarios; ///< By id.
    std::map<std::string, Theme> themes;       ///< By id. A pack names them, and does not hold them.
    /// By scenario id. Vetting works these out, and only a pack stores them.
    std::map<std::string, FairRolls> fairRolls;

    bool operator==(const Project&) const = default;
};

} // namespace lanesmith
