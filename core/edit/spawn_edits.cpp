#include "core/edit/spawn_edits.h"

#include "core/model/units.h"

namespace lanesmith {
namespace {

Span<int> columnsOfSlot(const PropSlot& slot) {
    return {slot.column, slot.column + slot.size};
}

/// Keeps a lane's list from left to right, so that the order of the edits does not show in the file.
template <typename T>
void insertInOrder(std::vector<T>& list, T entry, int T::* place) {
    if (list.size() < limits::maxOnLane) {
        const auto after =
            std::ranges::find_if(list, [&](const T& other) { return other.*place > entry.*place; });
        list.insert(after, std::move(entry));
    }
}

} // namespace

Lane withSpawnPoint(Lane lane, SpawnPoint point) {
    lane = withoutSpawnPoints(std::move(lane), point.tile);
    insertInOrder(lane.spawns, std::move(point), &SpawnPoint::tile);
    return lane;
}

Lane withoutSpawnPoints(Lane lane, int tile) {
    std::erase_if(lane.spawns, [&](const SpawnPoint& point) { return point.tile == tile; });
    return lane;
}

Lane withPropSlot(Lane lane, PropSlot slot) {
    if (lane.kind() == LaneKind::Grass || slot.isNamed()) {
        std::erase_if(lane.props, [&](const PropSlot& other) {
            return columnsOfSlot(other).overlaps(columnsOfSlot(slot));
        });
        insertInOrder(lane.props, std::move(slot), &PropSlot::column);
    }
    return lane;
}

Lane withoutPropSlots(Lane lane, int column) {
    std::erase_if(lane.props, [&](const PropSlot& slot) { return columnsOfSlot(slot).contains(column); });
    return lane;
}

std::set<std::string> propsIn(const Project& project) {
    std::set<std::string> names;
    for (const PropCombination& combination : project.settings.propCombinations) {
        std::ranges::transform(combination.props, std::inserter(names, names.end()), &Prop::name);
    }
    for (const auto& [id, chunk] : project.chunks) {
        for (const Lane& lane : chunk.lanes) {
            std::ranges::transform(lane.props, std::inserter(names, names.end()), &PropSlot::prop);
        }
    }
    names.erase("");
    return names;
}

} // namespace lanesmith
