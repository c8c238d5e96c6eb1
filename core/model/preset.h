#pragma once

#include "core/model/field.h"
#include "core/model/object_kind.h"

namespace lanesmith {

/// What lies under a lane's objects.
enum class Ground {
    Land,
    Water, ///< Only the lane's own objects bear the player.
    Belt,  ///< Land that moves.
};

/// What an object does to the player while it is on.
enum class Role { Bears, Kills, Blocks };

inline constexpr std::array<std::string_view, 3> roleNames{"bears", "kills", "blocks"};

/// How fields roll into objects.
enum class Motion {
    Stands,    ///< On whole tiles.
    Bursts,    ///< A cycle of objects, and then a pause.
    Pattern,   ///< Placed one by one within a period.
    Singly,    ///< One object a period.
    Surface,   ///< There are no objects: the ground moves.
    Rides,     ///< On the lane's own objects.
    OfPattern, ///< One object of a pattern.
};

/// A kind of lane or layer, as data. Rolling turns any of them into ground and objects, and from there on
/// only the look asks what a lane was.
struct Preset {
    LaneKind kind = LaneKind::Road; ///< Of the lane that it makes. A layer's preset makes none.
    Ground ground = Ground::Land;
    Role role = Role::Kills;
    Motion motion = Motion::Stands;
    std::span<const FieldSpec> fields; ///< In the order of files and the inspector; a pulse's come last.
    ObjectKind look = ObjectKind::Hazard;
    Death death = Death::Hazard;
    std::string_view columnsKey;        ///< What files call the columns, if it stands.
    Field spacing = Field::Interval;    ///< The time from one object to the next.
    Field phase = Field::Offset;        ///< Shifts it in time.
    bool speedPerObject = false;        ///< A range of speeds is rolled for each object.
    const Preset* respaced = nullptr;   ///< The same as a pattern, or else in bursts.
    const Preset* eachObject = nullptr; ///< Of a pattern.

    [[nodiscard]] constexpr bool mayPulse() const { return isOfPulse(fields.back().field); }
    [[nodiscard]] constexpr bool stands() const { return motion == Motion::Stands; }
    /// Whether it has a speed of its own.
    [[nodiscard]] constexpr bool moves() const {
        return !stands() && motion != Motion::Rides && motion != Motion::OfPattern;
    }
};

[[nodiscard]] const Preset& presetOf(LaneKind kind);

namespace layers {
extern const Preset moving;
extern const Preset riding;
extern const Preset standing;
extern const Preset blocking;
} // namespace layers

[[nodiscard]] constexpr std::span<const FieldSpec> fieldsOf(const Preset& preset, bool pulses = false) {
    constexpr std::size_t pulseFields = 4;
    return preset.fields.first(preset.fields.size() - (preset.mayPulse() && !pulses ? pulseFields : 0));
}

/// Null if there is no such field.
[[nodiscard]] constexpr const FieldSpec* findField(std::span<const FieldSpec> fields, Field field) {
    const auto found = std::ranges::find(fields, field, &FieldSpec::field);
    return found == fields.end() ? nullptr : &*found;
}

/// A field whatever the lane: a road's, if that has it. Its key and unit are those of every preset.
[[nodiscard]] const FieldSpec& generalSpec(Field field);

} // namespace lanesmith
