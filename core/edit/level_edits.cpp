#include "core/edit/level_edits.h"

#include "core/run/run_plan.h"

namespace lanesmith {

Scenario asNewLevel(Scenario scenario, const Project& project) {
    constexpr int usualGoals = 5;
    Level level{.order = 1, .lives = 3};
    for (const auto& [id, other] : project.scenarios) {
        level.order = std::clamp(other.level ? other.level->order + 1 : 0, level.order, limits::maxListed);
    }
    const int width = widthOf(scenario, project);
    const int count = std::min(usualGoals, (width + 1) / 2);
    for (int slot = 0; slot < count; ++slot) {
        level.goals.set(slot * (width - 1) / (count - 1));
    }
    scenario.level = level;
    scenario.scrollLine = false;
    return scenario;
}

Level withParTime(Level level, std::size_t index, std::optional<Tick> time) {
    if (index < level.par.size()) {
        level.par.erase(level.par.begin() + static_cast<std::ptrdiff_t>(index));
    }
    if (time && level.par.size() < limits::maxParTimes) {
        level.par.insert(std::ranges::upper_bound(level.par, *time, std::greater()), *time);
    }
    return level;
}

} // namespace lanesmith
