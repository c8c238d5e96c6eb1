#include "core/api/c_values.h"

#include "core/format/json.h"

namespace lanesmith::api {
namespace {

// The enumerations are passed by number, so each must end where its twin does.
static_assert(static_cast<int>(Hop::Right) == LS_RIGHT);
static_assert(static_cast<int>(LaneKind::Pond) == LS_POND);
static_assert(static_cast<int>(ObjectKind::Scenery) == LS_SCENERY);
static_assert(static_cast<int>(Death::LeftBehind) + LS_HIT_BY_CAR == LS_LEFT_BEHIND);
static_assert(static_cast<int>(RunEvent::Kind::ChunkRetired) == LS_EVENT_CHUNK_RETIRED);

double tilesPerSecond(Speed speed) {
    return inTiles(speed * Tick(ticksPerSecond));
}

ls_chunk chunkOf(const PlacedChunk* placed) {
    if (placed == nullptr || placed->source == nullptr) {
        return {.id = "", .properties = "", .index = -1};
    }
    return {.id = placed->source->id.c_str(),
            .properties = propertiesIn(placed->source->chunk.extras),
            .index = placed->index,
            .first_row = placed->rows.begin,
            .end_row = placed->rows.end};
}

} // namespace

const char* propertiesIn(const Extras& extras) {
    const auto found = std::ranges::find(extras, propertiesKey, &Extra::key);
    return found == extras.end() ? "" : found->json.c_str();
}

ls_ending endingCode(const Outcome& outcome) {
    if (outcome.death) {
        return static_cast<ls_ending>(LS_HIT_BY_CAR + static_cast<int>(*outcome.death));
    }
    return outcome.finished ? LS_FINISHED : LS_STOPPED;
}

ls_view viewOf(const Run& run) {
    const LogicalView view = run.view().withMargin();
    return {view.rows().begin, view.rows().end, inTiles(view.across.begin), inTiles(view.across.end)};
}

ls_lane laneOf(const Run& run, Row row, Tick tick) {
    const RolledLane& lane = run.terrain()[row];
    const PlacedChunk* placed = run.stream().chunkAt(row);
    return {.chunk = chunkOf(placed),
            .properties = placed == nullptr ? "" : propertiesIn(placed->laneAt(row).extras),
            .velocity = tilesPerSecond(lane.direction == Direction::Right ? lane.slowest : -lane.slowest),
            .kind = static_cast<int>(lane.kind),
            .warning = static_cast<int>(lane.warningAt(tick))};
}

ls_object toC(const WorldObject& object) {
    // A name is the whole of a string in the plan, so it ends in a zero.
    return {.name = object.name.empty() ? "" : object.name.data(),
            .id = object.id,
            .row = object.row,
            .x = inTiles(object.extent.begin + object.extent.end) / 2,
            .ahead = inTiles(object.ahead),
            .length = inTiles(object.extent.size()),
            .velocity = tilesPerSecond(object.velocity),
            .scale = static_cast<double>(object.scale) / wholeFraction,
            .kind = static_cast<int>(object.kind),
            .variant = object.variant,
            .value = object.value};
}

ls_event toC(const RunEvent& event, Tick tick) {
    return {.tick = tick.count(),
            .row = event.row,
            .pickup = toC(event.pickup),
            .chunk = chunkOf(&event.chunk),
            .kind = static_cast<int>(event.kind)};
}

} // namespace lanesmith::api
