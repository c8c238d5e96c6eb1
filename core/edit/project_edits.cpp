#include "core/edit/project_edits.h"

#include "core/run/run_plan.h"

namespace lanesmith {
namespace {

/// Puts into `entries` just those of `values` that `edit` changes.
template <typename T, typename Edit>
void editEach(const std::map<std::string, T>& values, Patch::Entries<T>& entries, Edit edit) {
    for (const auto& [id, value] : values) {
        T edited = value;
        edit(edited);
        if (edited != value) {
            entries[id] = std::move(edited);
        }
    }
}

struct Renaming {
    const std::string& from;
    const std::string& to;

    void operator()(std::string& reference) const {
        if (reference == from) {
            reference = to;
        }
    }
};

} // namespace

Patch putChunk(const std::string& id, Chunk chunk) {
    Patch patch;
    patch.chunks[id] = std::move(chunk);
    return patch;
}

Patch removeChunk(const std::string& id) {
    Patch patch;
    patch.chunks[id] = std::nullopt;
    return patch;
}

Patch renameChunk(const Project& project, const std::string& from, const std::string& to) {
    Patch patch = removeChunk(from);
    patch.chunks[to] = project.chunks.at(from);
    const Renaming follow{from, to};
    editEach(project.scenarios, patch.scenarios, [&](Scenario& scenario) {
        std::ranges::for_each(scenario.sequence, follow);
        std::ranges::for_each(scenario.stages, follow, &ScenarioStage::transition);
        for (const Scope scope : scopesOf(scenario)) {
            std::ranges::for_each(poolOf(scenario, scope), follow, &PoolEntry::chunk);
        }
    });
    return patch;
}

Scenario starterScenario(const Project& project) {
    std::map<int, std::vector<PoolEntry>> byWidth;
    for (const auto& [id, chunk] : project.chunks) {
        byWidth[chunk.width()].push_back({.chunk = id});
    }
    Scenario scenario{.fair = FairMode::Proven};
    if (byWidth.size() <= 1) {
        scenario.pool = {{.tag = anyTag}};
        return scenario;
    }
    for (auto& [width, pool] : byWidth) {
        if (pool.size() > scenario.pool.size()) {
            scenario.pool = std::move(pool);
        }
    }
    scenario.pool.resize(std::min<std::size_t>(scenario.pool.size(), limits::maxListed));
    return scenario;
}

std::set<int> difficultiesInPool(const Project& project, const Scenario& scenario, Scope scope) {
    const Scenario drawing = scope ? recipeOf(scenario, *scope) : scenario;
    std::set<int> difficulties;
    for (const auto& [id, chunk] : project.chunks) {
        if (isDrawnBy(drawing, id, chunk)) {
            difficulties.insert(chunk.difficulty());
        }
    }
    return difficulties;
}

Scenario withRamp(Scenario scenario, const Project& project, Scope scope) {
    const Row rampLength = scope ? scenario.stages[*scope].rows : 200;
    std::set<int> difficulties = difficultiesInPool(project, scenario, scope);
    if (difficulties.empty()) {
        difficulties = {defaultDifficulty};
    }
    curveOf(scenario, scope) = {{0, *difficulties.begin()}, {rampLength, *difficulties.rbegin()}};
    return scenario;
}

Patch putScenario(const std::string& id, Scenario scenario) {
    Patch patch;
    patch.scenarios[id] = std::move(scenario);
    return patch;
}

Patch removeScenario(const std::string& id) {
    Patch patch;
    patch.scenarios[id] = std::nullopt;
    return patch;
}

Patch renameScenario(const Project& project, const std::string& from, const std::string& to) {
    Patch patch = removeScenario(from);
    patch.scenarios[to] = project.scenarios.at(from);
    return patch;
}

Patch putTheme(const std::string& id, Theme theme) {
    Patch patch;
    patch.themes[id] = std::move(theme);
    return patch;
}

Patch renameTheme(const Project& project, const std::string& from, const std::string& to) {
    Patch patch = to.empty() ? Patch() : putTheme(to, project.themes.at(from));
    patch.themes[from] = std::nullopt;
    const Renaming follow{from, to};
    if (project.settings.theme == from) {
        follow(patch.settings.emplace(project.settings).theme);
    }
    editEach(project.scenarios, patch.scenarios, [&](Scenario& scenario) {
        follow(scenario.theme);
        std::ranges::for_each(scenario.stages, follow, &ScenarioStage::theme);
    });
    return patch;
}

Patch renameItemTable(const Project& project, const std::string& from, const std::string& to) {
    const Renaming follow{from, to};
    Patch patch{.settings = project.settings};
    std::ranges::for_each(patch.settings->itemTables, follow, &ItemTable::id);
    editEach(project.chunks, patch.chunks, [&](Chunk& chunk) {
        for (Lane& lane : chunk.lanes) {
            std::ranges::for_each(lane.spawns, follow, &SpawnPoint::table);
        }
    });
    editEach(project.scenarios, patch.scenarios, [&](Scenario& scenario) {
        for (const Scope scope : scopesOf(scenario)) {
            for (ScatterRule& rule : scatterOf(scenario, scope)) {
                follow(rule.table);
                if (rule.companion) {
                    follow(rule.companion->table);
                }
            }
        }
    });
    return patch;
}

Patch renamePropCombination(const Project& project, std::size_t index, const std::string& to) {
    Patch patch{.settings = project.settings};
    std::vector<PropCombination>& all = patch.settings->propCombinations;
    const std::string from = std::exchange(all[index].name, to);
    const bool staysInUse = std::ranges::count(all, from, &PropCombination::name) > 0;
    editEach(project.scenarios, patch.scenarios, [&](Scenario& scenario) {
        for (ScenarioStage& stage : scenario.stages) {
            if (std::ranges::count(stage.props, from) > 0 && std::ranges::count(stage.props, to) == 0) {
                stage.props.insert(std::ranges::find(stage.props, from), to);
            }
            if (!staysInUse) {
                std::erase(stage.props, from);
            }
        }
    });
    return patch;
}

} // namespace lanesmith
