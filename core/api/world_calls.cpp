#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/handles.h"
#include "core/run/stream_over.h"

using namespace lanesmith;
using namespace lanesmith::api;

namespace {

/// To find a row, every chunk before it is drawn.
constexpr Row furthestWorldRow = 10'000'000;
constexpr Row mostRowsInView = 1000;
/// So that a game which looks about its player, row by row, has no chunk rolled again.
constexpr Row rowsKeptBefore = 64;

void requireInWorld(Row row) {
    require(row >= -furthestWorldRow && row <= furthestWorldRow,
            "a row must be from -10,000,000 to 10,000,000");
}

} // namespace

Scene ls_world::sceneOver(RowSpan rows, std::int64_t tick) {
    require(tick >= 0 && tick <= limits::maxTick, "tick is out of range");
    const RunPlan& plan = *stream.plan();
    const RowSpan placed = stream.terrain().rows();
    const Row first = std::max(rows.begin - rowsKeptBefore, plan.firstRow());
    if (std::max(rows.begin, plan.firstRow()) < placed.begin || first > placed.end) {
        stream.seek(first);
    }
    if (rows.end > stream.terrain().rows().end) {
        moveOnTo({first, rows.end}, stream);
    }
    return {stream, nullptr, Tick(tick), properties, scratch};
}

Scene ls_world::sceneAt(Row row, std::int64_t tick) {
    requireInWorld(row);
    return sceneOver({row, row + 1}, tick);
}

// NOLINTNEXTLINE(readability-identifier-naming)
ls_status ls_world_open(const ls_pack* pack, const char* scenario_id, uint64_t seed, ls_world** world) {
    return guarded([&] {
        given(world, "world") = nullptr;
        *world = new ls_world{Stream(given(pack, "pack").planOf(&given(scenario_id, "scenario_id")), seed)};
    });
}

void ls_world_free(ls_world* world) {
    delete world;
}

ls_status ls_world_get_lane(ls_world* world, int64_t row, int64_t tick, ls_lane* lane) {
    return guarded([&] { given(lane, "lane") = given(world, "world").sceneAt(row, tick).laneAt(row); });
}

ls_status ls_world_get_objects(ls_world* world, const ls_view* view, int64_t tick, ls_object* objects,
                               size_t capacity, size_t* count) {
    return guarded([&] {
        const RowSpan rows{given(view, "view").first_row, view->end_row};
        requireInWorld(rows.begin);
        require(rows.end <= rows.begin + mostRowsInView, "a view may have up to 1,000 rows");
        const Scene scene = given(world, "world").sceneOver(rows, tick);
        return giveCount(scene.collect(*view, givenArray(objects, capacity, "objects")), capacity,
                         given(count, "count"));
    });
}

ls_status ls_world_get_pulse(ls_world* world, const ls_object* object, int64_t tick, ls_pulse* pulse) {
    return guarded([&] {
        const Scene scene = given(world, "world").sceneAt(given(object, "object").row, tick);
        return giveIfAny(scene.pulseOf(*object), given(pulse, "pulse"));
    });
}

ls_status ls_world_get_properties(ls_world* world, const ls_object* object, int64_t tick, int32_t holder,
                                  const char** properties) {
    return guarded([&] {
        const Scene scene = given(world, "world").sceneAt(given(object, "object").row, tick);
        return giveIfAny(scene.propertiesOf(*object, holderOfCode(holder)), given(properties, "properties"));
    });
}

ls_status ls_world_get_tile_edge(ls_world* world, int64_t row, int64_t tick, double* x) {
    return guarded([&] { given(x, "x") = given(world, "world").sceneAt(row, tick).tileEdgeAt(row); });
}

ls_status ls_world_get_stage(ls_world* world, int64_t row, ls_stage* stage) {
    return guarded([&] { given(stage, "stage") = given(world, "world").sceneAt(row, 0).stageAt(row); });
}

ls_status ls_world_get_footing(ls_world* world, int64_t row, double x, int64_t tick, ls_footing* footing) {
    return guarded(
        [&] { given(footing, "footing") = given(world, "world").sceneAt(row, tick).footingAt(row, x); });
}
