#pragma once

#include "core/run/placed_chunk.h"
#include "core/world/objects.h"
#include "core/world/player.h"

namespace lanesmith {

/// Something that happened in one tick, for a sound, an effect or a game to act on.
struct RunEvent {
    enum class Kind {
        Hop,
        RefusedHop,
        Death, ///< In a level, it may only cost a life.
        Pickup,
        Checkpoint,
        Finished,
        Warning, ///< The red light of a rail in view came on.
        Train,   ///< A train is about to enter the field, on a rail in view.
        Siren,   ///< A police car is a second away, on a lane in view.
        ChunkPlaced,
        ChunkRetired,
        Notice,  ///< Something in view has begun to give notice that it will turn dangerous.
        Goal,    ///< A slot of a level was filled.
        Restart, ///< The player has been put back, for the next trip of a level.
        Revived,
        Moved,
        Shielded, ///< The shield has begun to keep off a death.
        // A `Play` adds these, if it is asked to.
        Landed,   ///< The arc of a hop has ended.
        NearMiss, ///< A hop has left a place that was about to turn deadly.
    };

    Kind kind = Kind::Hop;
    Tick tick;
    Row row = 0;            ///< Of the player, of the lane, or the chunk's first.
    Distance x;             ///< Of the player.
    std::optional<Hop> hop; ///< That was made, was refused or has landed.
    std::optional<HopRefusal> refusal;
    std::optional<Death> death; ///< That was met, kept off or missed.
    Tick margin;        ///< By how much a near miss missed. Its row and `x` are of the place that was left.
    WorldObject pickup; ///< For `Pickup`, `Checkpoint` and `Goal`.
    std::optional<PartIndex> part; ///< Of the lane: for `Notice`, and for a `death` that an object causes.
    std::string_view thing;        ///< What the designer calls that.
    PlacedChunk chunk;             ///< For `ChunkPlaced` and `ChunkRetired`.

    bool operator==(const RunEvent&) const = default;
};

} // namespace lanesmith
