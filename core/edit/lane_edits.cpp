#include "core/edit/lane_edits.h"

#include "core/world/faults.h"

namespace lanesmith {
namespace {

Columns mirroredColumns(Columns columns, int width) {
    Columns result = columns - Columns::upTo(width);
    for (int column = 0; column < width; ++column) {
        result.set(width - 1 - column, columns.contains(column));
    }
    return result;
}

/// The tiles that every log of a river has.
int shortestLog(const Lane& lane) {
    if (lane.isPattern()) {
        return columnAt(std::ranges::min(lane.pattern.objects(), {}, &Emission::length).length);
    }
    return columnAt(milliTiles(allowedRange(lane, *findField(lane, Field::Length)).min));
}

} // namespace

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
        return columnsKey || (allowsPattern(kind) && extra.key == "objects") ||
               findField(kind, extra.key) != nullptr;
    });

    // A car's speed or length would make a poor train, so only roads and rivers share their rhythm.
    const bool bothInBursts = allowsPattern(lane.kind) && allowsPattern(kind);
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
    const FieldSpec* spec = findField(lane, field);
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

Lane fitted(Lane lane, int width) {
    const Columns inside = Columns::upTo(width);
    lane.blocked = lane.blocked & inside;
    lane.rocks = lane.rocks & inside;
    lane.pads = lane.pads & inside;
    if (lane.kind != LaneKind::River) {
        std::erase_if(lane.spawns, [&](const SpawnPoint& point) { return point.tile >= width; });
    }
    return lane;
}

Lane mirrored(Lane lane, int width) {
    if (Setting& direction = lane.settings[Field::Direction]; direction.mode == Setting::Mode::Fixed) {
        direction = Setting::fixed(1 - direction.range.min);
    }
    lane.blocked = mirroredColumns(lane.blocked, width);
    lane.rocks = mirroredColumns(lane.rocks, width);
    lane.pads = mirroredColumns(lane.pads, width);

    const int tiles = lane.kind == LaneKind::River ? shortestLog(lane) : width;
    for (SpawnPoint& point : lane.spawns) {
        point.tile = point.tile < tiles ? tiles - 1 - point.tile : point.tile;
    }
    for (PropSlot& slot : lane.props) {
        slot.column = static_cast<int>(limits::columnsAround.clamp(width - slot.column - slot.size));
    }
    return lane;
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
