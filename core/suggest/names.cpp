#include "core/suggest/names.h"

#include "core/suggest/draws.h"
#include "core/suggest/ingredients.h"

namespace lanesmith {
namespace {

constexpr std::array firstWords{
    "Alder",  "Amber",  "Ash",    "Badger", "Barley",  "Beacon",  "Birch",   "Bramble", "Bracken", "Chalk",
    "Cinder", "Clover", "Copper", "Crane",  "Elder",   "Ember",   "Fallow",  "Fern",    "Finch",   "Flint",
    "Gorse",  "Hazel",  "Heron",  "Holly",  "Juniper", "Kestrel", "Lantern", "Lark",    "Linden",  "Maple",
    "Moss",   "Nettle", "Oak",    "Pewter", "Plover",  "Raven",   "Reed",    "Rowan",   "Rust",    "Sedge",
    "Slate",  "Sorrel", "Swift",  "Teasel", "Thistle", "Timber",  "Willow",  "Wren"};

/// In the order of `LaneKind`.
constexpr std::array<std::array<const char*, 5>, allLaneKinds.size()> places{{
    {"heath", "common", "field", "copse", "moor"},
    {"road", "street", "avenue", "parade", "highway"},
    {"patrol", "beat", "chase", "watch", "straight"},
    {"junction", "halt", "sidings", "line", "cutting"},
    {"ford", "reach", "weir", "creek", "rapids"},
    {"pool", "mere", "marsh", "tarn", "shallows"},
    {"works", "depot", "wharf", "yard", "mill"},
}};

} // namespace

std::string nameFor(const Chunk& chunk, Dice dice) {
    std::array<int, allLaneKinds.size()> counts{};
    for (const Lane& lane : chunk.lanes) {
        counts[static_cast<std::size_t>(lane.kind())] += ingredientOf(lane).empty() ? 0 : 1;
    }
    Draws draws(dice);
    const std::string first = draws.among(firstWords);
    return first + ' ' + draws.among(places[std::ranges::max_element(counts) - counts.begin()]);
}

std::string idFor(std::string name) {
    name.front() = static_cast<char>(name.front() - 'A' + 'a');
    std::ranges::replace(name, ' ', '-');
    return name;
}

} // namespace lanesmith
