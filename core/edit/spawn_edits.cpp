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
    if (lane.kind() == LaneKind::Grass) {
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

} // namespace lanesmith
