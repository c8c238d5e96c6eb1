#include "core/analysis/obstacle_text.h"

#include "core/analysis/wording.h"

namespace lanesmith {
namespace {

/// The open grass on either side of the chunk has no lane of its own.
const Lane& laneOnRow(Row row, const Chunk& chunk) {
    static const Lane grass;
    return row >= 0 && row < chunk.laneCount() ? chunk.lanes[row] : grass;
}

std::string rowName(Row row, const Chunk& chunk) {
    if (row < 0 || row >= chunk.laneCount()) {
        return row < 0 ? "the start" : "the far side";
    }
    const std::string things = thingsOf(chunk.lanes[row], 0);
    return "lane " + std::to_string(row) + (things.empty() ? "" : " (" + things + ')');
}

std::string culpritsText(const Obstacle& obstacle, const Chunk& chunk) {
    std::vector<std::string> names;
    for (const auto& [row, layer] : obstacle.culprits) {
        const std::string name = layerTitle(chunk.lanes[row], layer) + " in lane " + std::to_string(row);
        if (std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    return listText(names);
}

} // namespace

std::string obstacleText(const Obstacle& obstacle, const Chunk& chunk) {
    const Preset& ahead = *laneOnRow(obstacle.furthestRow + 1, chunk).preset;
    const Preset& underfoot = *laneOnRow(obstacle.furthestRow, chunk).preset;
    const std::string here = rowName(obstacle.furthestRow, chunk);
    const std::string next = rowName(obstacle.furthestRow + 1, chunk);
    const std::string inTime =
        " within " + std::to_string(obstacle.timeAllowed.count() / ticksPerSecond) + " s.";
    switch (obstacle.kind) {
    case Obstacle::Kind::Wall:
        if (ahead.ground == Ground::Water) {
            return "No lily pad of " + next + " faces a column of " + here + " that the player can reach.";
        }
        return (ahead.stands() ? "Trees and rocks in " : "The things that stand in ") + next +
               " wall off every column of " + here + " that the player can reach.";
    case Obstacle::Kind::Stream:
        return "The traffic in " + next + " is an endless stream, with no gap long enough to hop through.";
    case Obstacle::Kind::Traffic:
        return ahead.role == Role::Kills
                   ? "No gap in " + next + " lines up with a place that the player can reach" + inTime
                   : "The traffic keeps the player from every opening in " + next + inTime;
    case Obstacle::Kind::Logs:
        if (ahead.ground == Ground::Belt) {
            return "The belt in " + next + " carries the player off the field before they can hop again.";
        }
        if (ahead.ground == Ground::Water && ahead.moves()) {
            return "No log in " + next + " comes in reach from " + here + inTime;
        }
        return (underfoot.ground == Ground::Belt ? "No tile of the belt in " : "No log in ") + here +
               " carries the player to an opening in " + next + inTime;
    case Obstacle::Kind::Things:
        return "Because of " + culpritsText(obstacle, chunk) + ", the player finds no way past " + here +
               inTime;
    case Obstacle::Kind::ScrollLine:
        return "Even at its slowest, the scroll line catches the player before they can get to " + next + '.';
    case Obstacle::Kind::TimeLimit:
        break;
    }
    return "The hop cooldown is too long to get to " + next + inTime;
}

} // namespace lanesmith
