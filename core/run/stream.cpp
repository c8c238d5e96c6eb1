#include "core/run/stream.h"

#include "core/run/chance.h"
#include "core/run/draw.h"
#include "core/run/lane_rules.h"
#include "core/run/scatter.h"
#include "core/run/spawning.h"

namespace lanesmith {
namespace {

/// The most standing spawns that one placed chunk can have.
std::size_t mostSpawns(const RunPlan& plan) {
    std::size_t most = 0;
    for (const PlannedChunk& planned : plan.chunks) {
        std::size_t count = 0;
        for (const Lane& lane : planned.chunk.lanes) {
            count += lane.spawns.size();
            for (const PropSlot& slot : lane.props) {
                count += slot.size;
            }
        }
        most = std::max(most, count);
    }
    std::size_t mostScattered = 0;
    for (int stage = 0; stage < stageCountOf(plan.scenario); ++stage) {
        std::size_t count = 0;
        for (const ScatterRule& rule : plan.recipe(stage).scatter) {
            count += rule.count.max * (rule.companion ? 2 : 1);
        }
        mostScattered = std::max(mostScattered, count);
    }
    return most + mostScattered;
}

} // namespace

Stream::Stream(SharedPlan plan, Seed seed)
    : m_plan(std::move(plan)), m_seed(seed),
      m_layoutSeed(m_plan->scenario.asLevel() != nullptr ? m_plan->scenario.level->seed : seed),
      m_hedge(*m_plan), m_terrain(m_plan->width, m_plan->firstRow(), m_plan->scenario.loops()),
      m_position{.copiesOf = std::vector<std::uint64_t>(m_plan->chunks.size()),
                 .previousRows = m_terrain.rows(),
                 .hash = Dice(m_layoutSeed)},
      m_bookmarks{m_position} {}

void Stream::reserve(std::size_t chunkCount, std::size_t rowCount) {
    // Limits allow a scenario whose worst case is huge; such a one grows to what it really needs instead.
    constexpr std::size_t mostSpawnsReserved = 1 << 16;
    constexpr std::size_t mostLayersReserved = 1 << 14;
    for (const PlannedChunk& planned : m_plan->chunks) {
        m_scratch.reserveFor(planned.chunk);
    }
    m_terrain.reserve(
        rowCount, std::min(m_plan->mostLayers(), mostLayersReserved / std::max<std::size_t>(rowCount, 1)));
    m_chunks.reserve(chunkCount);
    m_spawns.reserve(std::min(chunkCount * mostSpawns(*m_plan), mostSpawnsReserved));
}

bool Stream::placeNext(Row firstWanted) {
    const Dice dice = Dice(m_layoutSeed).with(m_position.placedCount);
    const PlannedChunk* planned = nextChunk(dice.with(Purpose::Draw));
    if (planned == nullptr) {
        return false;
    }
    const Row first = m_terrain.rows().end;
    const PlacedChunk& placed =
        m_chunks.emplace_back(PlacedChunk{.index = m_position.placedCount++,
                                          .source = planned,
                                          .rows = {first, first + planned->chunk.laneCount()},
                                          .rollSeed = nextRollSeed(*planned, dice.with(Purpose::Roll)),
                                          .spawnSeed = dice.with(Purpose::Spawns).bits()});
    m_position.previous = planned;
    m_position.previousRows = placed.rows;
    m_position.hash = m_position.hash.with(placed.rows.end).with(placed.rollSeed);
    if (placed.rows.end < firstWanted) {
        m_terrain.skipTo(placed.rows.end);
        return true;
    }

    applyRules(m_plan->recipe(planned->stage).rules, planned->chunk, placed.rollSeed, m_scratch);
    m_scratch.rollOnto(m_terrain, placed.rollSeed);
    m_scratch.clear();

    const std::size_t firstSpawn = m_spawns.size();
    addStandingSpawns(*m_plan, placed, m_terrain, m_spawns);
    addScatter(*m_plan, placed, m_terrain, firstSpawn, m_spawns);
    return true;
}

void Stream::retireOldest() {
    const Row end = m_chunks.front().rows.end;
    m_chunks.erase(m_chunks.begin());
    m_terrain.dropRowsBefore(end);
    std::erase_if(m_spawns, [&](const WorldObject& object) { return object.row < end; });
}

void Stream::seek(Row row) {
    constexpr Row rowsBetweenBookmarks = 2048;
    const auto rowOf = [](const Position& position) { return position.previousRows.end; };
    m_position =
        *std::prev(std::ranges::upper_bound(m_bookmarks.begin() + 1, m_bookmarks.end(), row, {}, rowOf));
    m_terrain.skipTo(rowOf(m_position));
    m_chunks.clear();
    m_spawns.clear();
    while (placeNext(row + 1) && rowOf(m_position) <= row) {
        retireOldest();
        if (rowOf(m_position) >= rowOf(m_bookmarks.back()) + rowsBetweenBookmarks) {
            m_bookmarks.push_back(m_position);
        }
    }
}

int Stream::stageAt(Row row) const {
    const PlacedChunk* placed = chunkAt(row);
    return placed != nullptr ? placed->source->stage : visitAt(m_plan->scenario, row).stage;
}

const PlacedChunk* Stream::chunkAt(Row row) const {
    const auto found = std::ranges::partition_point(
        m_chunks, [&](const PlacedChunk& placed) { return placed.rows.end <= row; });
    return found != m_chunks.end() && found->rows.contains(row) ? &*found : nullptr;
}

std::string_view Stream::thingAt(Row row, PartIndex part) const {
    const PlacedChunk* placed = chunkAt(row);
    return placed == nullptr ? std::string_view() : placed->laneAt(row).thingOf(part);
}

const std::string& Stream::themeAt(Row row) const {
    if (const auto& stages = m_plan->scenario.stages;
        !stages.empty() && !stages[stageAt(row)].theme.empty()) {
        return stages[stageAt(row)].theme;
    }
    return m_plan->scenario.theme.empty() ? m_plan->settings.theme : m_plan->scenario.theme;
}

void Stream::collectSpawns(RowSpan rows, Extent across, Tick tick, std::vector<WorldObject>& objects) const {
    rows = {std::max(rows.begin, m_terrain.rows().begin), std::min(rows.end, m_terrain.rows().end)};
    if (rows.empty()) {
        return;
    }
    const PlacedChunk* placed = chunkAt(rows.begin);
    // They are in no order of rows, but those of a chunk lie together.
    const auto firstFrom = [&](Row row) {
        return std::ranges::lower_bound(m_spawns, row, {}, &WorldObject::row);
    };
    const Row end = (placed->rows.end >= rows.end ? placed : chunkAt(rows.end - 1))->rows.end;
    for (const WorldObject& object : std::span(firstFrom(placed->rows.begin), firstFrom(end))) {
        if (rows.contains(object.row) && object.extent.overlaps(across)) {
            objects.push_back(object);
        }
    }
    for (Row row = rows.begin; row < rows.end; ++row) {
        placed = row < placed->rows.end ? placed : chunkAt(row);
        addLogPickups(m_plan->settings, *placed, m_terrain, row, across, tick, objects);
    }
}

void Stream::collect(RowSpan rows, Extent across, Tick tick, std::vector<WorldObject>& objects) const {
    const std::size_t first = objects.size();
    collectObjects(m_terrain, rows, across, tick, objects);
    for (const WorldObject* last = nullptr; WorldObject & object : std::span(objects).subspan(first)) {
        const bool alike = last != nullptr && last->row == object.row && last->part == object.part;
        object.name = alike ? last->name : thingAt(object.row, object.part);
        last = &object;
    }
    collectSpawns(rows, across, tick, objects);
    m_hedge.collect(rows, across, objects);
}

const PlannedChunk* Stream::nextChunk(Dice dice) const {
    if (m_position.placedCount < std::ssize(m_plan->sequence)) {
        return &m_plan->chunks[m_plan->sequence[m_position.placedCount]];
    }
    const Row row = m_terrain.rows().end;
    const auto [stage, rows] = visitAt(m_plan->scenario, row);
    const bool entersStage = m_position.previous != nullptr && m_position.previousRows.begin < rows.begin;
    if (const PlannedChunk* transition = entersStage ? m_plan->transitionInto(stage) : nullptr) {
        return transition;
    }
    return Candidates(*m_plan, stage, difficultyIn(m_plan->scenario, row), m_position.previous).draw(dice);
}

Seed Stream::nextRollSeed(const PlannedChunk& planned, Dice dice) {
    if (planned.fairRolls.empty()) {
        return m_plan->alone ? m_seed : dice.bits();
    }
    // Going round the list, no roll comes up again until all the others have.
    const std::size_t index = &planned - m_plan->chunks.data();
    const std::size_t count = planned.fairRolls.size();
    const std::uint64_t start = Dice(m_layoutSeed).with(Purpose::Roll).with(index).bits() % count;
    return planned.fairRolls[(start + m_position.copiesOf[index]++) % count];
}

Stream streamOf(SharedPlan plan, Seed seed, int chunkCount) {
    Stream stream(std::move(plan), seed);
    while (std::ssize(stream.chunks()) < chunkCount && stream.placeNext()) {
    }
    return stream;
}

Stream chunkAlone(const ProjectSettings& settings, const Chunk& chunk, Seed seed) {
    return streamOf(planChunkAlone(settings, chunk), seed, 1);
}

} // namespace lanesmith
