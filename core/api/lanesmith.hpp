#pragma once

#include "lanesmith.h"

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// The C API for C++17: handles free themselves, and failures throw. `lanesmith.h` documents each call.

namespace ls {

struct Error : std::runtime_error {
    explicit Error(ls_status status, const std::string& why = ls_last_error())
        : std::runtime_error(why), status(status) {}

    ls_status status;
};

/// Whether the status is LS_OK. Throws if it is a failure.
inline bool check(ls_status status) {
    if (status >= LS_BAD_ARGUMENT) {
        throw Error(status);
    }
    return status == LS_OK;
}

/// What a function of the C API puts in its last argument.
template <typename Result, typename Function, typename... Arguments>
Result resultOf(Function function, Arguments... arguments) {
    Result result{};
    check(function(arguments..., &result));
    return result;
}

/// The same, or nothing for LS_NONE.
template <typename Result, typename Function, typename... Arguments>
std::optional<Result> resultIfAny(Function function, Arguments... arguments) {
    Result result{};
    return check(function(arguments..., &result)) ? std::optional(result) : std::nullopt;
}

/// Calls a function that fills an array until `items` is large enough, and leaves it the size of the result.
template <typename Items, typename Function, typename... Arguments>
void fillFrom(Items& items, Function function, Arguments... arguments) {
    size_t count = items.capacity();
    ls_status status = LS_TOO_SMALL;
    while (status == LS_TOO_SMALL) {
        items.resize(count);
        check(status = function(arguments..., items.data(), items.size(), &count));
    }
    items.resize(count);
}

/// Loads a pack or a replay. Every other handle comes from one of those, so this is where the version is
/// checked.
template <typename T>
T* load(ls_status (*function)(const void*, size_t, T**), std::string_view text) {
    if (ls_api_version() != LS_API_VERSION) {
        throw Error(LS_FAILED, "the Lanesmith library has API version " + std::to_string(ls_api_version()) +
                                   ", and this program was built for " + std::to_string(LS_API_VERSION));
    }
    return resultOf<T*>(function, text.data(), text.size());
}

template <typename T, void (*Free)(T*)>
class Handle {
public:
    [[nodiscard]] T* get() const { return m_handle.get(); }

protected:
    explicit Handle(T* handle) : m_handle(handle, Free) {}

private:
    std::unique_ptr<T, void (*)(T*)> m_handle;
};

class Pack : public Handle<ls_pack, ls_pack_free> {
public:
    explicit Pack(std::string_view text) : Handle(load(ls_pack_load, text)) {}

    [[nodiscard]] ls_pack_info info() const { return resultOf<ls_pack_info>(ls_pack_get_info, get()); }
    [[nodiscard]] ls_scenario scenario(int index) const {
        return resultOf<ls_scenario>(ls_pack_get_scenario, get(), index);
    }
    [[nodiscard]] const char* declarations() const {
        return resultOf<const char*>(ls_pack_get_declarations, get());
    }
    [[nodiscard]] std::optional<ls_level> level(int index) const {
        return resultIfAny<ls_level>(ls_pack_get_level, get(), index);
    }
    [[nodiscard]] ls_rules rules(int index) const {
        return resultOf<ls_rules>(ls_pack_get_rules, get(), index);
    }
    [[nodiscard]] ls_gear gear(int index, int which) const {
        return resultOf<ls_gear>(ls_pack_get_gear, get(), index, which);
    }

    /// A run that does not verify is no failure: the verdict has an objection, and `ls_last_error` says more.
    [[nodiscard]] ls_verdict verify(std::string_view replay, const ls_terms& terms = {}) const {
        ls_verdict verdict{};
        const ls_status status =
            ls_replay_verify(get(), replay.empty() ? "" : replay.data(), replay.size(), &terms, &verdict);
        check(status == LS_BAD_CONTENT ? LS_OK : status);
        return verdict;
    }
};

class Replay : public Handle<ls_replay, ls_replay_free> {
public:
    explicit Replay(std::string_view text) : Handle(load(ls_replay_load, text)) {}

    [[nodiscard]] ls_replay_info info() const { return resultOf<ls_replay_info>(ls_replay_get_info, get()); }
    [[nodiscard]] ls_usage usage() const { return resultOf<ls_usage>(ls_replay_get_usage, get()); }
};

struct LastChance {
    int64_t tick;
    std::vector<ls_hint> hops;
};

class Run : public Handle<ls_run, ls_run_free> {
public:
    Run(const Pack& pack, const std::string& scenario, uint64_t seed)
        : Handle(resultOf<ls_run*>(ls_run_start, pack.get(), scenario.c_str(), seed)) {}
    explicit Run(const Replay& replay) : Handle(resultOf<ls_run*>(ls_replay_start, replay.get())) {}

    [[nodiscard]] static Run resume(const Pack& pack, std::string_view saved) {
        return Run(resultOf<ls_run*>(ls_run_resume, pack.get(), saved.data(), saved.size()));
    }
    [[nodiscard]] Run clone() const { return Run(resultOf<ls_run*>(ls_run_clone, get())); }
    void restore(const Run& snapshot) { check(ls_run_restore(get(), snapshot.get())); }
    void rewind(int64_t tick) { check(ls_run_rewind(get(), tick)); }

    void hop(ls_hop hop) { check(ls_run_hop(get(), hop)); }
    void step(std::optional<ls_hop> hop = {}) {
        check(ls_run_step(get(), hop ? int32_t{*hop} : int32_t{LS_NO_HOP}));
    }
    void advance(int ticks) { check(ls_run_advance(get(), ticks)); }
    void update(double seconds) { check(ls_run_update(get(), seconds)); }
    void listen(int listening) { check(ls_run_listen(get(), listening)); }
    void setGhost(const Replay* replay) { check(ls_run_set_ghost(get(), replay ? replay->get() : nullptr)); }

    // Each is false if it cannot be done now.
    bool revive() { return check(ls_run_revive(get())); }
    bool shield(int ticks) { return check(ls_run_shield(get(), ticks)); }
    bool move(int64_t row, int column) { return check(ls_run_move(get(), row, column)); }
    bool end() { return check(ls_run_end(get())); }
    bool collectPickup(const ls_object& pickup) { return check(ls_run_collect(get(), &pickup)); }
    bool addScore(int points) { return check(ls_run_add_score(get(), points)); }

    [[nodiscard]] ls_state state() const { return resultOf<ls_state>(ls_run_get_state, get()); }
    [[nodiscard]] ls_motion motion() const { return resultOf<ls_motion>(ls_run_get_motion, get()); }
    [[nodiscard]] ls_rules rules() const { return resultOf<ls_rules>(ls_run_get_rules, get()); }
    [[nodiscard]] ls_usage usage() const { return resultOf<ls_usage>(ls_run_get_usage, get()); }
    [[nodiscard]] int shieldLeft() const { return resultOf<int32_t>(ls_run_get_shield, get()); }
    [[nodiscard]] ls_lane lane(int64_t row) const { return resultOf<ls_lane>(ls_run_get_lane, get(), row); }

    /// Keep `objects` from frame to frame, and it soon stops growing.
    void collect(std::vector<ls_object>& objects, const ls_view* view = nullptr) {
        fillFrom(objects, ls_run_get_objects, get(), view);
    }

    [[nodiscard]] std::optional<ls_pulse> pulse(const ls_object& object) {
        return resultIfAny<ls_pulse>(ls_run_get_pulse, get(), &object);
    }
    /// Empty if the object has no such holder.
    [[nodiscard]] const char* properties(const ls_object& object, ls_holder holder) {
        return resultOf<const char*>(ls_run_get_properties, get(), &object, holder);
    }
    [[nodiscard]] double tileEdge(int64_t row) const {
        return resultOf<double>(ls_run_get_tile_edge, get(), row);
    }
    [[nodiscard]] const char* killer() const { return resultOf<const char*>(ls_run_get_killer, get()); }

    [[nodiscard]] ls_stage stage(int64_t row) const {
        return resultOf<ls_stage>(ls_run_get_stage, get(), row);
    }
    [[nodiscard]] std::optional<ls_progress> progress() const {
        return resultIfAny<ls_progress>(ls_run_get_progress, get());
    }

    [[nodiscard]] std::optional<ls_event> nextEvent() {
        return resultIfAny<ls_event>(ls_run_next_event, get());
    }
    [[nodiscard]] std::optional<ls_event_detail> eventDetail() const {
        return resultIfAny<ls_event_detail>(ls_run_get_event_detail, get());
    }

    /// Empty if there is no way on.
    [[nodiscard]] std::vector<ls_hint> hint() const {
        std::vector<ls_hint> hops(64); // Enough, as a rule, to search only once.
        fillFrom(hops, ls_run_get_hint, get());
        return hops;
    }
    [[nodiscard]] std::optional<LastChance> lastChance() const {
        LastChance chance{-1, std::vector<ls_hint>(64)};
        fillFrom(chance.hops, ls_run_get_last_chance, get(), &chance.tick);
        return chance.hops.empty() ? std::nullopt : std::optional(chance);
    }

    [[nodiscard]] std::optional<ls_pose> ghost() const {
        return resultIfAny<ls_pose>(ls_run_get_ghost, get());
    }
    [[nodiscard]] std::optional<ls_motion> ghostMotion() const {
        return resultIfAny<ls_motion>(ls_run_get_ghost_motion, get());
    }

    [[nodiscard]] std::string replayText() const {
        std::string text;
        fillFrom(text, ls_run_save_replay, get());
        return text;
    }
    [[nodiscard]] std::string save() const {
        std::string text;
        fillFrom(text, ls_run_save, get());
        return text;
    }

private:
    explicit Run(ls_run* run) : Handle(run) {}
};

class World : public Handle<ls_world, ls_world_free> {
public:
    World(const Pack& pack, const std::string& scenario, uint64_t seed)
        : Handle(resultOf<ls_world*>(ls_world_open, pack.get(), scenario.c_str(), seed)) {}

    [[nodiscard]] ls_lane lane(int64_t row, int64_t tick) {
        return resultOf<ls_lane>(ls_world_get_lane, get(), row, tick);
    }
    void collect(std::vector<ls_object>& objects, const ls_view& view, int64_t tick) {
        fillFrom(objects, ls_world_get_objects, get(), &view, tick);
    }
    [[nodiscard]] std::optional<ls_pulse> pulse(const ls_object& object, int64_t tick) {
        return resultIfAny<ls_pulse>(ls_world_get_pulse, get(), &object, tick);
    }
    /// Empty if the object has no such holder.
    [[nodiscard]] const char* properties(const ls_object& object, int64_t tick, ls_holder holder) {
        return resultOf<const char*>(ls_world_get_properties, get(), &object, tick, holder);
    }
    [[nodiscard]] double tileEdge(int64_t row, int64_t tick) {
        return resultOf<double>(ls_world_get_tile_edge, get(), row, tick);
    }
    [[nodiscard]] ls_stage stage(int64_t row) { return resultOf<ls_stage>(ls_world_get_stage, get(), row); }
    [[nodiscard]] ls_footing footing(int64_t row, double x, int64_t tick) {
        return resultOf<ls_footing>(ls_world_get_footing, get(), row, x, tick);
    }
};

} // namespace ls
