#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/handles.h"

using namespace lanesmith;
using namespace lanesmith::api;

namespace {

ls_status intervene(ls_run* run, const Intervention& intervention) {
    return given(run, "run").intervene(intervention) ? LS_OK : LS_NONE;
}

} // namespace

ls_status ls_run_revive(ls_run* run) {
    return guarded([&] { return intervene(run, {.kind = Intervention::Kind::Revive}); });
}

ls_status ls_run_shield(ls_run* run, int32_t ticks) {
    return guarded([&] {
        require(ticks >= 0 && ticks <= limits::maxShieldTicks, "ticks must be from 0 to 180,000");
        return intervene(run, {.kind = Intervention::Kind::Shield, .amount = ticks});
    });
}

ls_status ls_run_move(ls_run* run, int64_t row, int32_t column) {
    return guarded(
        [&] { return intervene(run, {.kind = Intervention::Kind::Move, .row = row, .column = column}); });
}

ls_status ls_run_end(ls_run* run) {
    return guarded([&] { return intervene(run, {.kind = Intervention::Kind::End}); });
}

ls_status ls_run_collect(ls_run* run, const ls_object* pickup) {
    return guarded([&] {
        const WorldObject* found = given(run, "run").scene().find(given(pickup, "pickup"));
        if (found == nullptr) {
            return LS_NONE;
        }
        return intervene(run, {.kind = Intervention::Kind::Collect,
                               .row = found->row,
                               .column = columnAt(found->extent.begin),
                               .pickup = found->id});
    });
}

ls_status ls_run_add_score(ls_run* run, int32_t points) {
    return guarded([&] {
        require(points >= -limits::maxPoints && points <= limits::maxPoints,
                "points must be from -1,000,000 to 1,000,000");
        return intervene(run, {.kind = Intervention::Kind::AddScore, .amount = points});
    });
}

ls_status ls_run_get_shield(const ls_run* run, int32_t* ticks) {
    return guarded(
        [&] { given(ticks, "ticks") = static_cast<int32_t>(given(run, "run").run().shieldLeft().count()); });
}

ls_status ls_run_get_usage(const ls_run* run, ls_usage* usage) {
    return guarded([&] {
        const Recorder& recorder = given(run, "run").play().recorder();
        given(usage, "usage") = usageOf(recorder.interventions(), recorder.wasRewound(), recorder.start());
    });
}
