#include "core/edit/difference.h"

namespace lanesmith {
namespace {

template <typename T>
Patch::Entries<T> entriesBetween(const std::map<std::string, T>& from, const std::map<std::string, T>& to) {
    Patch::Entries<T> entries;
    for (const auto& [id, value] : to) {
        if (const auto old = from.find(id); old == from.end() || old->second != value) {
            entries[id] = value;
        }
    }
    for (const auto& entry : from) {
        if (!to.contains(entry.first)) {
            entries[entry.first] = std::nullopt;
        }
    }
    return entries;
}

template <typename T>
void sortInto(Merge& merge, Patch::Entries<T> Patch::* part, const Patch& ours, const Patch& theirs) {
    for (const auto& [id, value] : theirs.*part) {
        if (const auto own = (ours.*part).find(id); own == (ours.*part).end()) {
            (merge.clean.*part)[id] = value;
        } else if (own->second != value) {
            (merge.conflicts.*part)[id] = value;
        }
    }
}

} // namespace

Patch difference(const Project& from, const Project& to) {
    return {.settings = from.settings == to.settings ? std::nullopt : std::optional(to.settings),
            .chunks = entriesBetween(from.chunks, to.chunks),
            .scenarios = entriesBetween(from.scenarios, to.scenarios),
            .themes = entriesBetween(from.themes, to.themes)};
}

Merge merge(const Project& base, const Project& ours, const Project& theirs) {
    const Patch ourChanges = difference(base, ours);
    const Patch theirChanges = difference(base, theirs);
    Merge merged;
    if (theirChanges.settings != ourChanges.settings) {
        (ourChanges.settings ? merged.conflicts : merged.clean).settings = theirChanges.settings;
    }
    sortInto(merged, &Patch::chunks, ourChanges, theirChanges);
    sortInto(merged, &Patch::scenarios, ourChanges, theirChanges);
    sortInto(merged, &Patch::themes, ourChanges, theirChanges);
    return merged;
}

} // namespace lanesmith
