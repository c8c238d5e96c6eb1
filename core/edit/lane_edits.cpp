#include "core/edit/lane_edits.h"

#include "core/world/faults.h"
#include "core/world/lane_values.h"

namespace lanesmith {
namespace {

Columns mirroredColumns(Columns columns, int width) {
    Columns result = columns - Columns::upTo(width);
    for (int column = 0; column < width; ++column) {
        result.set(width - 1 - column, columns.contains(column));
    }
    return result;
}

/// Whether a lane of this kind reads the key in any format.
bool readsKey(const Preset& preset, const std::string& key) {
    const bool ofGrass = preset.kind == LaneKind::Grass && (key == "rocks" || key == "props");
    return ofGrass || key == preset.columnsKey || (preset.respaced != nullptr && key == "objects") ||
           std::ranges::any_of(preset.fields, [&](const FieldSpec& spec) {
               return spec.key == key && formatOf(spec.field) == 1;
           });
}

} // namespace

Lane withKind(Lane lane, LaneKind kind) {
    if (lane.kind() == kind) {
        return lane;
    }
    Lane changed = plainLane(kind);
    changed.key = lane.key;
    changed.extras = std::move(lane.extras);
    std::erase_if(changed.extras, [&](const Extra& extra) { return readsKey(*changed.preset, extra.key); });
    // A column is no tile of a log.
    if (lane.kind() != LaneKind::River && kind != LaneKind::River) {
        changed.spawns = std::move(lane.spawns);
    }
    std::ranges::copy_if(lane.props, std::back_inserter(changed.props), &PropSlot::isNamed);
    changed.pulses = lane.pulses && changed.preset->mayPulse();
    changed.pulseExtras = changed.pulses ? std::move(lane.pulseExtras) : Extras();

    // A car's speed or length would make a poor train, so only roads and rivers share their rhythm.
    const bool bothInBursts = lane.preset->respaced != nullptr && changed.preset->respaced != nullptr;
    for (const FieldSpec& spec : fieldsOf(changed)) {
        const bool carries = spec.field == Field::Direction || spec.field == Field::Offset ||
                             (bothInBursts && spec.field != Field::Length);
        if (carries || isOfPulse(spec.field)) {
            changed.settings[spec.field] = lane.settings[spec.field];
            if (faultOf(changed, limits::minWidth)) {
                changed.settings[spec.field] = {};
            }
        }
    }
    for (Layer& layer : lane.layers) {
        if (belongsOn(layer, changed)) {
            changed.layers.push_back(std::move(layer));
        }
    }
    return changed;
}

Lane withSetting(Lane lane, PartIndex at, Field field, Setting setting) {
    if (lane.has(at)) {
        lane.part(at) = withSetting(lane.part(at), field, setting);
    }
    return lane;
}

Lane fitted(Lane lane, int width) {
    const Columns inside = Columns::upTo(width);
    for (int index = 0; index < lane.layerCount(); ++index) {
        Layer& layer = lane.layer(index);
        layer.columns = layer.columns & inside;
        layer.among = layer.among & inside;
    }
    lane.rocks = lane.rocks & inside;
    if (lane.kind() != LaneKind::River) {
        std::erase_if(lane.spawns, [&](const SpawnPoint& point) { return point.tile >= width; });
    }
    return lane;
}

Lane mirrored(Lane lane, int width) {
    for (int index = 0; index < lane.layerCount(); ++index) {
        Layer& layer = lane.layer(index);
        if (Setting& direction = layer.settings[Field::Direction]; direction.mode == Setting::Mode::Fixed) {
            direction = Setting::fixed(1 - direction.range.min);
        }
        layer.columns = mirroredColumns(layer.columns, width);
        layer.among = mirroredColumns(layer.among, width);
    }
    lane.rocks = mirroredColumns(lane.rocks, width);
    const int tiles = lane.kind() == LaneKind::River ? static_cast<int>(seatsOfLogs(lane).min) : width;
    for (SpawnPoint& point : lane.spawns) {
        point.tile = point.tile < tiles ? tiles - 1 - point.tile : point.tile;
    }
    for (PropSlot& slot : lane.props) {
        slot.column = static_cast<int>(limits::columnsAround.clamp(width - slot.column - slot.size));
    }
    return lane;
}

Tile tileAt(const Lane& lane, int column) {
    if (!lane.columns.contains(column)) {
        return Tile::Open;
    }
    if (lane.preset->role == Role::Bears) {
        return Tile::Pad;
    }
    return lane.rocks.contains(column) ? Tile::Rock : Tile::Tree;
}

Lane painted(Lane lane, int column, Tile tile) {
    const bool suits = tile == Tile::Open || (tile == Tile::Pad) == (lane.preset->role == Role::Bears);
    if (lane.preset->stands() && suits) {
        lane.columns.set(column, tile != Tile::Open);
        lane.rocks.set(column, tile == Tile::Rock);
    }
    return lane;
}

} // namespace lanesmith
