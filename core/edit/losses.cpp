#include "core/edit/losses.h"

#include <bit>

namespace lanesmith {
namespace {

int fewer(const auto& before, const auto& after) {
    return static_cast<int>(std::max(std::ssize(before) - std::ssize(after), std::ptrdiff_t{0}));
}

void addKeys(std::set<std::string>& keys, const Extras& before, const Extras& after) {
    for (const Extra& extra : before) {
        if (std::ranges::find(after, extra) == after.end()) {
            keys.insert(extra.key);
        }
    }
}

template <typename Place>
void addKeys(std::set<std::string>& keys, const std::map<Place, Extras>& before,
             const std::map<Place, Extras>& after) {
    for (const auto& [place, extras] : before) {
        addKeys(keys, extras, after.contains(place) ? after.at(place) : Extras());
    }
}

} // namespace

void Losses::add(const Lane& before, const Lane& after) {
    const Columns cleared = before.blocked - after.blocked;
    trees += std::popcount((cleared - before.rocks).bits);
    rocks += std::popcount((cleared & before.rocks).bits);
    pads += std::popcount((before.pads - after.pads).bits);
    spawnPoints += fewer(before.spawns, after.spawns);
    propSlots += fewer(before.props, after.props);
    placedObjects += fewer(before.pattern, after.pattern);
    // Placing objects one by one spells out what the lane's fixed values came to.
    const bool spelledOut = !before.isPattern() && after.isPattern();
    for (const FieldSpec& spec : fieldsOf(before)) {
        const Setting& own = before.settings[spec.field];
        if ((spelledOut ? own.mode == Setting::Mode::Ranged : own.hasNumbers()) &&
            own != after.settings[spec.field]) {
            settings.insert(spec.field);
        }
    }
    addKeys(unknownKeys, before.extras, after.extras);
    addKeys(unknownKeys, before.rangeExtras, after.rangeExtras);
    addKeys(unknownKeys, before.objectExtras, after.objectExtras);
}

Losses lossesBetween(std::span<const Lane> before, std::span<const Lane> after) {
    Losses losses;
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
        losses.add(before[index], after[index]);
    }
    return losses;
}

Losses sideEffectsOf(const Chunk& before, const Chunk& after) {
    Losses losses;
    if (!std::ranges::equal(before.lanes, after.lanes, {}, &Lane::key, &Lane::key)) {
        return losses;
    }
    for (int index = 0; index < before.laneCount(); ++index) {
        const Lane& was = before.lanes[index];
        const Lane& is = after.lanes[index];
        if (after.width() < before.width() || was.kind != is.kind || was.isPattern() != is.isPattern()) {
            losses.add(was, is);
        }
    }
    return losses;
}

} // namespace lanesmith
