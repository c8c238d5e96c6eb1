#include "core/edit/lane_edits.h"

#include "core/world/faults.h"

namespace lanesmith {

Lane withKind(Lane lane, LaneKind kind) {
    if (lane.kind == kind) {
        return lane;
    }
    Lane changed;
    changed.kind = kind;
    changed.key = lane.key;
    changed.extras = std::move(lane.extras);
    // A column is no tile of a log.
    if (lane.kind != LaneKind::River && kind != LaneKind::River) {
        changed.spawns = std::move(lane.spawns);
    }
    std::erase_if(changed.extras, [&](const Extra& extra) {
        const bool columnsKey = kind == LaneKind::Pond ? extra.key == "pads"
                                                       : kind == LaneKind::Grass &&
                                                             (extra.key == "blocked" ||
                                                              extra.key == "rocks" || extra.key == "props");
        return columnsKey || findField(kind, extra.key) != nullptr;
    });

    // A car's speed or length would make a poor train, so only roads and rivers share their rhythm.
    const bool bothInBursts = findField(lane.kind, Field::Cycle) && findField(kind, Field::Cycle);
    for (const FieldSpec& spec : fieldsOf(kind)) {
        const bool carries = spec.field == Field::Direction || spec.field == Field::Offset ||
                             (bothInBursts && spec.field != Field::Length);
        if (carries) {
            changed.settings[spec.field] = lane.settings[spec.field];
            if (faultOf(changed, limits::minWidth)) {
                changed.settings[spec.field] = {};
            }
        }
    }
    return changed;
}

Lane withSetting(Lane lane, Field field, Setting setting) {
    const FieldSpec* spec = findField(lane.kind, field);
    if (spec != nullptr && spec->allows(setting.mode)) {
        lane.settings[field] = setting;
        if (setting.mode != Setting::Mode::Ranged) {
            lane.rangeExtras.erase(field);
        }
    }
    return lane;
}

Lane delayed(Lane lane, const RolledLane& rolled, Tick delay) {
    const Field field = phaseFieldOf(lane.kind);
    const Tick phase = floorMod(Tick(rolled.values[field]) - delay, rolled.period);
    return withSetting(std::move(lane), field, Setting::fixed(phase.count()));
}

Tile tileAt(const LaneDesign& lane, int column) {
    if (lane.blocked.contains(column)) {
        return lane.rocks.contains(column) ? Tile::Rock : Tile::Tree;
    }
    return lane.pads.contains(column) ? Tile::Pad : Tile::Open;
}

Lane painted(Lane lane, int column, Tile tile) {
    if (lane.kind == LaneKind::Grass && tile != Tile::Pad) {
        lane.blocked.set(column, tile != Tile::Open);
        lane.rocks.set(column, tile == Tile::Rock);
    } else if (lane.kind == LaneKind::Pond && (tile == Tile::Pad || tile == Tile::Open)) {
        lane.pads.set(column, tile == Tile::Pad);
    }
    return lane;
}

} // namespace lanesmith
