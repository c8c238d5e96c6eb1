#include "app/scenarios/lane_spawn_prose.h"

#include "app/scenarios/library_prose.h"

#include <QObject>

namespace lanesmith {

void describeLaneSpawns(Prose& prose, Lane& lane, int width, const ProjectSettings& settings) {
    const bool onLogs = lane.kind() == LaneKind::River;
    for (std::size_t index = 0; index < lane.spawns.size(); ++index) {
        SpawnPoint& point = lane.spawns[index];
        prose
            .detail(onLogs ? QObject::tr("Log tile %1 %2 %3 %") : QObject::tr("Column %1 %2 %3 %"),
                    {phrases::number(QObject::tr("Tile"), point.tile,
                                     {0, (onLogs ? limits::maxLogTiles : width) - 1}),
                     phrases::reference(QObject::tr("Item table"), point.table, itemTableIds(settings)),
                     phrases::percent(QObject::tr("Chance"), point.chance)})
            .removableFrom(lane.spawns, index);
    }
    for (std::size_t index = 0; index < lane.props.size(); ++index) {
        PropSlot& slot = lane.props[index];
        const auto fitting =
            std::ranges::count_if(settings.propCombinations, [&](const PropCombination& each) {
                return each.weight > 0 && each.size() <= slot.size;
            });
        prose
            .detail(QObject::tr("Column %1 slot of %2"),
                    {phrases::number(QObject::tr("Column"), slot.column, limits::columnsAround),
                     phrases::number(QObject::tr("Slot size"), slot.size, {1, limits::maxWidth})})
            .removableFrom(lane.props, index)
            .note = QObject::tr("%1 fit").arg(fitting);
    }
}

} // namespace lanesmith
