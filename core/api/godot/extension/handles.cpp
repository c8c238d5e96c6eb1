#include "core/api/godot/extension/calls.h"

namespace lanesmith::godot {
namespace {

using Pack = const std::shared_ptr<ls_pack>&;
using Run = const std::shared_ptr<ls_run>&;
using Replay = const std::shared_ptr<ls_replay>&;
using World = const std::shared_ptr<ls_world>&;
using Object = const std::shared_ptr<ls_object>&;
using Hop = Code<ls_hop>;
using Holder = Code<ls_holder>;
using std::int32_t;
using std::int64_t;
using std::uint64_t;

/// A run that does not verify is an answer, and no error of the script's.
std::shared_ptr<ls_verdict> verify(Pack pack, const Bytes& file, int32_t allowed, int64_t maxTicks) {
    const ls_terms terms{.max_ticks = maxTicks, .allowed = allowed};
    ls_verdict verdict{};
    const ls_status status =
        ls_replay_verify(pack.get(), file.bytes.data(), file.bytes.size(), &terms, &verdict);
    return status == LS_BAD_CONTENT || succeeded(status) ? keptWith(pack, verdict) : nullptr;
}

std::shared_ptr<Event> nextEvent(Run run) {
    Event event{};
    const bool told = succeeded(ls_run_next_event(run.get(), &event)) &&
                      succeeded(ls_run_get_event_detail(run.get(), &event));
    return told ? keptWith(run, event) : nullptr;
}

std::shared_ptr<LastChance> lastChance(Run run) {
    LastChance chance;
    chance.hops = listed<ls_hint>(ls_run_get_last_chance, run, &chance.tick);
    return chance.hops.empty() ? nullptr : keptWith(run, chance);
}

// One line a call reads better than any wrapping.
// clang-format off
void bindPack() {
    ScriptClass<ls_pack>()
        .method("from_bytes", {"bytes"}, [](const Bytes& file) { return opened(ls_pack_free, ls_pack_load, file.bytes.data(), file.bytes.size()); })
        .method("get_info", {}, [](Pack pack) { return filled<ls_pack_info>(ls_pack_get_info, pack); })
        .method("get_declarations", {}, [](Pack pack) { return Json<GDEXTENSION_VARIANT_TYPE_ARRAY>{plain("", ls_pack_get_declarations, pack)}; })
        .method("get_scenario", {"index"}, [](Pack pack, int32_t index) { return filled<ls_scenario>(ls_pack_get_scenario, pack, index); })
        .method("get_level", {"index"}, [](Pack pack, int32_t index) { return filled<ls_level>(ls_pack_get_level, pack, index); })
        .method("get_rules", {"index"}, [](Pack pack, int32_t index) { return filled<ls_rules>(ls_pack_get_rules, pack, index); })
        .method("get_gear", {"index", "which"}, [](Pack pack, int32_t index, int32_t which) { return filled<ls_gear>(ls_pack_get_gear, pack, index, which); })
        .method("start", {"scenario", "seed"}, [](Pack pack, const std::string& id, uint64_t seed) { return opened(ls_run_free, ls_run_start, pack.get(), id.c_str(), seed); })
        .method("resume", {"saved"}, [](Pack pack, const Bytes& file) { return opened(ls_run_free, ls_run_resume, pack.get(), file.bytes.data(), file.bytes.size()); })
        .method("open_world", {"scenario", "seed"}, [](Pack pack, const std::string& id, uint64_t seed) { return opened(ls_world_free, ls_world_open, pack.get(), id.c_str(), seed); })
        .method("verify", {"replay", {"allowed", 0}, {"max_ticks", 0}}, verify);
}

void bindPlaying() {
    ScriptClass<ls_run>()
        .method("hop", {"direction"}, [](Run run, Hop hop) { succeeded(ls_run_hop(run.get(), hop.value)); })
        .method("step", {{"hop", LS_NO_HOP}}, [](Run run, Hop hop) { succeeded(ls_run_step(run.get(), hop.value)); })
        .method("advance", {"ticks"}, [](Run run, int32_t ticks) { succeeded(ls_run_advance(run.get(), ticks)); })
        .method("update", {"seconds"}, [](Run run, double seconds) { succeeded(ls_run_update(run.get(), seconds)); })
        .method("listen", {"listening"}, [](Run run, int32_t bits) { succeeded(ls_run_listen(run.get(), bits)); })
        .method("next_event", {}, nextEvent)
        .method("set_ghost", {"replay"}, [](Run run, Replay replay) { return succeeded(ls_run_set_ghost(run.get(), replay.get())); })
        .method("clone", {}, [](Run run) { return opened(ls_run_free, ls_run_clone, run.get()); })
        .method("restore", {"snapshot"}, [](Run run, Run snapshot) { return succeeded(ls_run_restore(run.get(), snapshot.get())); })
        .method("rewind", {"tick"}, [](Run run, int64_t tick) { return succeeded(ls_run_rewind(run.get(), tick)); })
        .method("save", {}, [](Run run) { return Bytes{buffered<std::string>(ls_run_save, run)}; })
        .method("save_replay", {}, [](Run run) { return Bytes{buffered<std::string>(ls_run_save_replay, run)}; });
}

void bindReading() {
    ScriptClass<ls_run>()
        .method("get_state", {}, [](Run run) { return filled<ls_state>(ls_run_get_state, run); })
        .method("get_motion", {}, [](Run run) { return filled<ls_motion>(ls_run_get_motion, run); })
        .method("get_rules", {}, [](Run run) { return filled<ls_rules>(ls_run_get_rules, run); })
        .method("get_progress", {}, [](Run run) { return filled<ls_progress>(ls_run_get_progress, run); })
        .method("get_killer", {}, [](Run run) { return plain("", ls_run_get_killer, run); })
        .method("get_hint", {}, [](Run run) { return listed<ls_hint>(ls_run_get_hint, run); })
        .method("get_last_chance", {}, lastChance)
        .method("get_ghost", {}, [](Run run) { return filled<ls_pose>(ls_run_get_ghost, run); })
        .method("get_ghost_motion", {}, [](Run run) { return filled<ls_motion>(ls_run_get_ghost_motion, run); })
        .method("get_lane", {"row"}, [](Run run, int64_t row) { return filled<ls_lane>(ls_run_get_lane, run, row); })
        .method("get_stage", {"row"}, [](Run run, int64_t row) { return filled<ls_stage>(ls_run_get_stage, run, row); })
        .method("get_tile_edge", {"row"}, [](Run run, int64_t row) { return plain(0.0, ls_run_get_tile_edge, run, row); })
        .method("get_pulse", {"object"}, [](Run run, Object object) { return filled<ls_pulse>(ls_run_get_pulse, run, object.get()); })
        .method("get_properties", {"object", "holder"}, [](Run run, Object object, Holder holder) { return Properties{plain("", ls_run_get_properties, run, object.get(), holder.value)}; })
        .method("get_objects", {}, [](Run run) { return listed<ls_object>(ls_run_get_objects, run, nullptr); })
        .method("get_objects_in", {"first_row", "end_row", "left", "right"}, [](Run run, int64_t first, int64_t end, double left, double right) {
            const ls_view view{first, end, left, right};
            return listed<ls_object>(ls_run_get_objects, run, &view);
        });
}

void bindInterventions() {
    ScriptClass<ls_run>()
        .method("revive", {}, [](Run run) { return succeeded(ls_run_revive(run.get())); })
        .method("shield", {"ticks"}, [](Run run, int32_t ticks) { return succeeded(ls_run_shield(run.get(), ticks)); })
        .method("move", {"row", "column"}, [](Run run, int64_t row, int32_t column) { return succeeded(ls_run_move(run.get(), row, column)); })
        .method("end", {}, [](Run run) { return succeeded(ls_run_end(run.get())); })
        .method("collect", {"pickup"}, [](Run run, Object pickup) { return succeeded(ls_run_collect(run.get(), pickup.get())); })
        .method("add_score", {"points"}, [](Run run, int32_t points) { return succeeded(ls_run_add_score(run.get(), points)); })
        .method("get_shield", {}, [](Run run) { return plain(int32_t{0}, ls_run_get_shield, run); })
        .method("get_usage", {}, [](Run run) { return filled<ls_usage>(ls_run_get_usage, run); });
}

void bindReplay() {
    ScriptClass<ls_replay>()
        .method("from_bytes", {"bytes"}, [](const Bytes& file) { return opened(ls_replay_free, ls_replay_load, file.bytes.data(), file.bytes.size()); })
        .method("get_info", {}, [](Replay replay) { return filled<ls_replay_info>(ls_replay_get_info, replay); })
        .method("get_usage", {}, [](Replay replay) { return filled<ls_usage>(ls_replay_get_usage, replay); })
        .method("start", {}, [](Replay replay) { return opened(ls_run_free, ls_replay_start, replay.get()); });
}

void bindWorld() {
    ScriptClass<ls_world>()
        .method("get_lane", {"row", "tick"}, [](World world, int64_t row, int64_t tick) { return filled<ls_lane>(ls_world_get_lane, world, row, tick); })
        .method("get_stage", {"row"}, [](World world, int64_t row) { return filled<ls_stage>(ls_world_get_stage, world, row); })
        .method("get_tile_edge", {"row", "tick"}, [](World world, int64_t row, int64_t tick) { return plain(0.0, ls_world_get_tile_edge, world, row, tick); })
        .method("get_footing", {"row", "x", "tick"}, [](World world, int64_t row, double x, int64_t tick) { return filled<ls_footing>(ls_world_get_footing, world, row, x, tick); })
        .method("get_pulse", {"object", "tick"}, [](World world, Object object, int64_t tick) { return filled<ls_pulse>(ls_world_get_pulse, world, object.get(), tick); })
        .method("get_properties", {"object", "tick", "holder"}, [](World world, Object object, int64_t tick, Holder holder) { return Properties{plain("", ls_world_get_properties, world, object.get(), tick, holder.value)}; })
        .method("get_objects_in", {"first_row", "end_row", "left", "right", "tick"}, [](World world, int64_t first, int64_t end, double left, double right, int64_t tick) {
            const ls_view view{first, end, left, right};
            return listed<ls_object>(ls_world_get_objects, world, &view, tick);
        });
}
// clang-format on

} // namespace

void bindHandles() {
    declareClass<ls_pack>("LanesmithPack");
    declareClass<ls_run>("LanesmithRun");
    declareClass<ls_replay>("LanesmithReplay");
    declareClass<ls_world>("LanesmithWorld");

    ScriptClass<Library>()
        .method("get_api_version", {}, ls_api_version)
        .method("get_last_error", {}, ls_last_error);
    bindPack();
    bindPlaying();
    bindReading();
    bindInterventions();
    bindReplay();
    bindWorld();
}

} // namespace lanesmith::godot
