#include "core/advice/hint.h"
#include "core/advice/last_chance.h"
#include "core/api/boundary.h"
#include "core/api/handles.h"

using namespace lanesmith;
using namespace lanesmith::api;

namespace {

ls_status giveHops(const Route& route, std::span<ls_hint> hops, size_t& count) {
    for (std::size_t index = 0; index < std::min(route.size(), hops.size()); ++index) {
        hops[index] = {route[index].tick.count(), static_cast<int32_t>(route[index].hop)};
    }
    return giveCount(route.size(), hops.size(), count);
}

} // namespace

ls_status ls_run_get_hint(const ls_run* run, ls_hint* hops, size_t capacity, size_t* count) {
    return guarded([&] {
        const std::span result = givenArray(hops, capacity, "hops");
        given(count, "count") = 0;
        const std::optional<Route> route =
            given(run, "run").play().isOver() ? std::nullopt : hintFor(run->run());
        return route ? giveHops(*route, result, *count) : LS_NONE;
    });
}

ls_status ls_run_get_last_chance(const ls_run* run, int64_t* tick, ls_hint* hops, size_t capacity,
                                 size_t* count) {
    return guarded([&] {
        const std::span result = givenArray(hops, capacity, "hops");
        given(count, "count") = 0;
        given(tick, "tick") = -1;
        const Recorder& recorder = given(run, "run").play().recorder();
        const std::optional<LastChance> chance =
            recorder.run().death() ? lastChanceOf(recorder.run().stream().plan(), recorder.attempt())
                                   : std::nullopt;
        if (!chance) {
            return LS_NONE;
        }
        *tick = chance->player.tick.count();
        return giveHops(chance->route, result, *count);
    });
}
