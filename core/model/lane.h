#pragma once

#include "core/model/columns.h"
#include "core/model/extras.h"
#include "core/model/preset.h"
#include "core/model/spawns.h"

#include <map>

namespace lanesmith {

/// A preset, and what has been said about its fields. It is all that a scenario's rules change, and copying
/// it allocates nothing.
struct Fields {
    const Preset* preset = &presetOf(LaneKind::Grass);
    PerField<Setting> settings;
    bool pulses = false;
    /// A format 1 file gave a log a length that is no whole number, which is an error there.
    bool wantsWholeTiles = false;

    [[nodiscard]] bool isPattern() const { return preset->motion == Motion::Pattern; }

    /// Its own setting, or else the default.
    [[nodiscard]] constexpr Setting effective(const FieldSpec& spec) const {
        const Setting& own = settings[spec.field];
        return own.mode == Setting::Mode::Unset ? spec.byDefault : own;
    }

    bool operator==(const Fields&) const = default;
};

[[nodiscard]] inline std::span<const FieldSpec> fieldsOf(const Fields& fields) {
    return fieldsOf(*fields.preset, fields.pulses);
}

/// Null if there is no such field.
[[nodiscard]] inline const FieldSpec* findField(const Fields& fields, Field field) {
    return findField(fieldsOf(fields), field);
}

/// Anything that has fields: a lane, a layer, or one object of a pattern.
struct Part : Fields {
    std::string thing; ///< Names its objects for their look, and for the death that they cause.
    Extras extras;
    Extras pulseExtras;
    std::map<Field, Extras> rangeExtras; ///< Unknown keys beside a range's `min` and `max`.

    bool operator==(const Part&) const = default;
};

/// Objects that have one role, and stand or move together.
struct Layer : Part {
    /// Names it to the rolls, so that they follow it when it moves.
    std::int64_t key = 0;
    Columns columns; ///< On which it stands, beside those that are rolled.
    Columns among;   ///< Those that may be rolled. Empty for all.
    /// Of a pattern. They stay in their author's order, so that an index goes on naming one while it is
    /// dragged past another.
    std::vector<Part> objects;
    std::string mount; ///< The thing that it rides. Empty for all of the lane's own objects.

    /// The project's lane type or thing that it follows, and as JSON what it last took from that. The members
    /// above hold the outcome, so only files and edits need know.
    std::string type;
    std::string inherited;

    [[nodiscard]] int objectCount() const { return static_cast<int>(objects.size()); }

    bool operator==(const Layer&) const = default;
};

/// One part of a lane.
struct PartIndex {
    int layer = 0;   ///< 0 for the lane's own objects, and 1 for the first of its `layers`.
    int object = -1; ///< Of a pattern, or -1 for the whole layer.

    auto operator<=>(const PartIndex&) const = default;
};

/// A lane is the layer of its own trees, vehicles, logs or pads, with any others on top.
struct Lane : Layer {
    Columns rocks;             ///< Those of a grass lane's `columns` that look like a rock, not a tree.
    bool lightStaysOn = false; ///< On a rail, until the train has left the field.
    std::vector<Layer> layers;
    std::vector<SpawnPoint> spawns;
    std::vector<PropSlot> props;

    [[nodiscard]] LaneKind kind() const { return preset->kind; }

    [[nodiscard]] int layerCount() const { return static_cast<int>(layers.size()) + 1; }
    [[nodiscard]] Layer& layer(int index) { return index == 0 ? *this : layers[index - 1]; }
    [[nodiscard]] const Layer& layer(int index) const { return index == 0 ? *this : layers[index - 1]; }

    [[nodiscard]] bool has(PartIndex at) const {
        return at.layer < layerCount() && at.object < layer(at.layer).objectCount();
    }
    [[nodiscard]] Part& part(PartIndex at) {
        return at.object < 0 ? layer(at.layer) : layer(at.layer).objects[at.object];
    }
    [[nodiscard]] const Part& part(PartIndex at) const {
        return at.object < 0 ? layer(at.layer) : layer(at.layer).objects[at.object];
    }

    /// An object's own, or else that of its layer.
    [[nodiscard]] const std::string& thingOf(PartIndex at) const {
        return part(at).thing.empty() ? layer(at.layer).thing : part(at).thing;
    }

    /// Calls `visit(PartIndex)` for each layer, and after it for each of its objects.
    template <typename Visit>
    void forEachPart(Visit&& visit) const {
        for (int index = 0; index < layerCount(); ++index) {
            for (int object = -1; object < layer(index).objectCount(); ++object) {
                visit(PartIndex{index, object});
            }
        }
    }

    bool operator==(const Lane&) const = default;
};

/// With every field at its default.
[[nodiscard]] inline Lane plainLane(LaneKind kind) {
    Lane lane;
    lane.preset = &presetOf(kind);
    return lane;
}

} // namespace lanesmith
