#include "app/scenarios/lane_spawn_prose.h"

#include "app/scenarios/library_prose.h"
#include "app/scenarios/property_prose.h"
#include "core/world/objects.h"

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
        describeProperties(prose, Holder::Spawn, point.extras, settings.declarations);
    }
    for (std::size_t index = 0; index < lane.props.size(); ++index) {
        PropSlot& slot = lane.props[index];
        const Phrase column = phrases::number(QObject::tr("Column"), slot.column, limits::columnsAround);
        if (slot.isNamed()) {
            prose.detail(QObject::tr("Column %1 %2"), {column, modelName(QObject::tr("Prop"), slot.prop)})
                .removableFrom(lane.props, index);
            prose.aside(QObject::tr("size %1 variant %2"),
                        {phrases::number(QObject::tr("Size"), slot.size, {1, limits::maxWidth}),
                         phrases::number(QObject::tr("Variant"), slot.variant, {0, variantCount - 1})});
            describeProperties(prose, Holder::Prop, slot.extras, settings.declarations);
            continue;
        }
        const auto fitting =
            std::ranges::count_if(settings.propCombinations, [&](const PropCombination& each) {
                return each.weight > 0 && each.size() <= slot.size;
            });
        prose
            .detail(QObject::tr("Column %1 slot of %2"),
                    {column, phrases::number(QObject::tr("Slot size"), slot.size, {1, limits::maxWidth})})
            .removableFrom(lane.props, index)
            .note = QObject::tr("%1 fit").arg(fitting);
    }
}

} // namespace lanesmith
