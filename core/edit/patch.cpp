#include "core/edit/patch.h"

namespace lanesmith {
namespace {

template <typename T>
void swapEntries(std::map<std::string, T>& values, Patch::Entries<T>& entries) {
    for (auto& [id, entry] : entries) {
        auto old = values.extract(id);
        if (entry) {
            values.emplace(id, std::move(*entry));
        }
        entry = old ? std::optional(std::move(old.mapped())) : std::nullopt;
    }
}

template <typename T>
bool alreadyHolds(const std::map<std::string, T>& values, const Patch::Entries<T>& entries) {
    return std::ranges::all_of(entries, [&](const auto& entry) {
        const auto found = values.find(entry.first);
        return found == values.end() ? !entry.second : entry.second == found->second;
    });
}

template <typename T>
Patch::Entries<T> entriesOf(const std::map<std::string, T>& values, const Patch::Entries<T>& parts) {
    Patch::Entries<T> entries;
    for (const auto& part : parts) {
        const auto found = values.find(part.first);
        entries[part.first] = found == values.end() ? std::nullopt : std::optional(found->second);
    }
    return entries;
}

} // namespace

void swapInto(Project& project, Patch& patch) {
    if (patch.settings) {
        std::swap(project.settings, *patch.settings);
    }
    swapEntries(project.chunks, patch.chunks);
    swapEntries(project.scenarios, patch.scenarios);
    swapEntries(project.themes, patch.themes);
}

bool changesNothing(const Project& project, const Patch& patch) {
    return (!patch.settings || patch.settings == project.settings) &&
           alreadyHolds(project.chunks, patch.chunks) && alreadyHolds(project.scenarios, patch.scenarios) &&
           alreadyHolds(project.themes, patch.themes);
}

Patch partsOf(const Project& project, const Patch& parts) {
    return {.settings = parts.settings ? std::optional(project.settings) : std::nullopt,
            .chunks = entriesOf(project.chunks, parts.chunks),
            .scenarios = entriesOf(project.scenarios, parts.scenarios),
            .themes = entriesOf(project.themes, parts.themes)};
}

Project patched(Project project, Patch patch) {
    swapInto(project, patch);
    return project;
}

void absorb(Patch& undo, Patch laterUndo) {
    if (!undo.settings) {
        undo.settings = std::move(laterUndo.settings);
    }
    undo.chunks.merge(laterUndo.chunks);
    undo.scenarios.merge(laterUndo.scenarios);
    undo.themes.merge(laterUndo.themes);
}

} // namespace lanesmith
