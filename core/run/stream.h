#pragma once

#include "core/model/reserved.h"
#include "core/run/hedge.h"
#include "core/run/placed_chunk.h"
#include "core/run/ruled_lanes.h"
#include "core/world/objects.h"

namespace lanesmith {

/// The world of a run, without a player: chunks are placed at its far end and retired from its near end.
/// What is placed depends on the plan and the seed alone, never on when.
class Stream {
public:
    Stream(SharedPlan plan, Seed seed);

    /// Makes room, so that nothing is allocated while no more than this is placed at once.
    void reserve(std::size_t chunkCount, std::size_t rowCount);
    /// False, and does nothing, at the end of a finite course. A chunk that ends before `firstWanted` is only
    /// drawn, without lanes or spawns, which makes a far start quick. It must be retired next.
    bool placeNext(Row firstWanted = 0);
    /// There must be a chunk.
    void retireOldest();
    /// Retires every chunk, and places the one that holds `row`, whether that is ahead or behind. Rows that
    /// it has sought before are quick to find again.
    void seek(Row row);

    [[nodiscard]] const SharedPlan& plan() const { return m_plan; }
    [[nodiscard]] Seed seed() const { return m_seed; }
    [[nodiscard]] const Terrain& terrain() const { return m_terrain; }
    [[nodiscard]] const Hedge& hedge() const { return m_hedge; }
    /// That of the chunk which holds the row, or else that in which the row lies.
    [[nodiscard]] int stageAt(Row row) const;
    /// Those placed and not yet retired, nearest first.
    [[nodiscard]] std::span<const PlacedChunk> chunks() const { return m_chunks; }
    /// Null if no such chunk holds the row.
    [[nodiscard]] const PlacedChunk* chunkAt(Row row) const;
    /// What the designer calls that part of a row's lane. Empty if nothing, or if no such chunk holds the
    /// row.
    [[nodiscard]] std::string_view thingAt(Row row, PartIndex part) const;
    /// The id of the theme that a row is drawn with, placed or not. Empty for the built-in one.
    [[nodiscard]] const std::string& themeAt(Row row) const;

    /// The pickups, props and scenery of those chunks, but for what rides on logs.
    [[nodiscard]] std::span<const WorldObject> standingSpawns() const { return m_spawns; }

    /// Appends the pickups, props and scenery on `rows` that overlap `across` at `tick`.
    void collectSpawns(RowSpan rows, Extent across, Tick tick, std::vector<WorldObject>& objects) const;
    /// Appends those, all that `collectObjects` finds on the terrain, and the hedge and slots of a level.
    void collect(RowSpan rows, Extent across, Tick tick, std::vector<WorldObject>& objects) const;

    /// Of every chunk placed so far.
    [[nodiscard]] std::uint64_t hash() const { return m_position.hash.bits(); }

private:
    /// All that the chunks so far have to say about the next.
    struct Position {
        std::vector<std::uint64_t> copiesOf; ///< For each of the plan's chunks, how many have been placed.
        const PlannedChunk* previous = nullptr;
        RowSpan previousRows;
        std::int64_t placedCount = 0;
        Dice hash{0};
    };

    [[nodiscard]] const PlannedChunk* nextChunk(Dice dice) const;
    [[nodiscard]] Seed nextRollSeed(const PlannedChunk& planned, Dice dice);

    SharedPlan m_plan;
    Seed m_seed;
    Seed m_layoutSeed; ///< A level has its own.
    Hedge m_hedge;
    Terrain m_terrain;
    Reserved<PlacedChunk> m_chunks{0};
    Reserved<WorldObject> m_spawns{0};
    RuledLanes m_scratch;
    Position m_position;
    std::vector<Position> m_bookmarks; ///< By row, from before the first chunk on.
};

/// The first `chunkCount` chunks of a run, or as many as it has.
[[nodiscard]] Stream streamOf(SharedPlan plan, Seed seed, int chunkCount);

/// One chunk with its own spawns, on the terrain that `rollChunk` gives for this seed.
[[nodiscard]] Stream chunkAlone(const ProjectSettings& settings, const Chunk& chunk, Seed seed);

} // namespace lanesmith
