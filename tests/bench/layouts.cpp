#include "tests/bench/layouts.h"

#include "core/world/dice.h"

namespace lanesmith::bench {

Chunk layout(std::string_view letters, int times) {
    // In the order of `LaneKind`.
    constexpr std::string_view kindLetters = "grptw";
    Chunk chunk;
    chunk.lanes.resize(letters.size() * times);
    for (int index = 0; Lane & lane : chunk.lanes) {
        lane.preset = &presetOf(allLaneKinds.at(kindLetters.find(letters[index % letters.size()])));
        lane.key = index++;
        for (int tree = 0; tree < 2 && lane.kind() == LaneKind::Grass; ++tree) {
            lane.columns.set(static_cast<int>(Dice(lane.key).with(tree).within({0, defaultWidth - 1})));
        }
    }
    return chunk;
}

} // namespace lanesmith::bench
