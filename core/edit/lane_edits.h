#pragma once

#include "core/model/lane.h"

namespace lanesmith {

/// Keeps each setting and layer that means the same to the new kind and is legal there.
[[nodiscard]] Lane withKind(Lane lane, LaneKind kind);

/// Does nothing if the part has no such field.
template <std::derived_from<Part> T>
[[nodiscard]] T withSetting(T part, Field field, Setting setting) {
    const FieldSpec* spec = findField(part, field);
    if (spec != nullptr && spec->allows(setting.mode)) {
        part.settings[field] = setting;
        part.wantsWholeTiles &= field != Field::Length;
        if (setting.mode != Setting::Mode::Ranged) {
            part.rangeExtras.erase(field);
        }
    }
    return part;
}

/// Does nothing if the lane has no such part.
[[nodiscard]] Lane withSetting(Lane lane, PartIndex at, Field field, Setting setting);

/// Drops whatever stands outside `width`.
[[nodiscard]] Lane fitted(Lane lane, int width);

/// Left for right. A direction that is rolled stays so.
[[nodiscard]] Lane mirrored(Lane lane, int width);

enum class Tile { Open, Tree, Rock, Pad };

[[nodiscard]] Tile tileAt(const Lane& lane, int column);

/// Trees and rocks go on grass and pads on ponds; elsewhere this does nothing.
[[nodiscard]] Lane painted(Lane lane, int column, Tile tile);

} // namespace lanesmith
