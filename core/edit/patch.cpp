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

} // namespace

void swapInto(Project& project, Patch& patch) {
    if (patch.settings) {
        std::swap(project.settings, *patch.settings);
    }
    swapEntries(project.chunks, patch.chunks);
    swapEntries(project.scenarios, patch.scenarios);
}

bool changesNothing(const Project& project, const Patch& patch) {
    return (!patch.settings || patch.settings == project.settings) &&
           alreadyHolds(project.chunks, patch.chunks) && alreadyHolds(project.scenarios, patch.scenarios);
}

void absorb(Patch& undo, Patch laterUndo) {
    if (!undo.settings) {
        undo.settings = std::move(laterUndo.settings);
    }
    undo.chunks.merge(laterUndo.chunks);
    undo.scenarios.merge(laterUndo.scenarios);
}

} // namespace lanesmith
