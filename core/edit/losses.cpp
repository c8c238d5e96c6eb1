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
    const Columns cleared = before.columns - (before.preset == after.preset ? after.columns : Columns());
    (before.preset->role == Role::Bears ? pads : trees) += (cleared - before.rocks).size();
    rocks += (cleared & before.rocks).size();
    spawnPoints += fewer(before.spawns, after.spawns);
    propSlots += fewer(before.props, after.props);
    addLayer(before, after);
    for (const Layer& layer : before.layers) {
        if (const auto kept = std::ranges::find(after.layers, layer.key, &Layer::key);
            kept == after.layers.end()) {
            ++layers;
        } else {
            standingThings += (layer.columns - kept->columns).size();
            addLayer(layer, *kept);
        }
    }
}

void Losses::addLayer(const Layer& before, const Layer& after) {
    placedObjects += fewer(before.objects, after.objects);
    pulses += static_cast<int>(before.pulses && !after.pulses);
    if (!before.thing.empty() && after.thing.empty()) {
        names.insert(before.thing);
    }
    // Placing objects one by one spells out what the layer's fixed values came to.
    const bool spelledOut = !before.isPattern() && after.isPattern();
    for (const FieldSpec& spec : fieldsOf(*before.preset, before.pulses && after.pulses)) {
        const Setting& own = before.settings[spec.field];
        if ((spelledOut ? own.mode == Setting::Mode::Ranged : own.hasNumbers()) &&
            own != after.settings[spec.field]) {
            settings.insert(spec.field);
        }
    }
    addKeys(unknownKeys, before.extras, after.extras);
    addKeys(unknownKeys, before.rangeExtras, after.rangeExtras);
    for (int index = 0; index < before.objectCount(); ++index) {
        addKeys(unknownKeys, before.objects[index].extras,
                index < after.objectCount() ? after.objects[index].extras : Extras());
    }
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
        const bool respaced = std::ranges::equal(was.layers, is.layers, {}, &Layer::key, &Layer::key) &&
                              !std::ranges::equal(was.layers, is.layers, {}, &Layer::preset, &Layer::preset);
        if (after.width() < before.width() || was.preset != is.preset || respaced) {
            losses.add(was, is);
        }
    }
    return losses;
}

} // namespace lanesmith
