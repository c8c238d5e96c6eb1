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
    explicit Error(ls_status status) : std::runtime_error(ls_last_error()), status(status) {}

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
    explicit Pack(std::string_view text)
        : Handle(resultOf<ls_pack*>(ls_pack_load, text.data(), text.size())) {}

    [[nodiscard]] ls_pack_info info() const { return resultOf<ls_pack_info>(ls_pack_get_info, get()); }
    [[nodiscard]] ls_scenario scenario(int index) const {
        return resultOf<ls_scenario>(ls_pack_get_scenario, get(), index);
    }
    [[nodiscard]] const char* declarations() const {
        return resultOf<const char*>(ls_pack_get_declarations, get());
    }
    [[nodiscard]] std::optional<ls_level> level(int index) const {
        ls_level level;
        return check(ls_pack_get_level(get(), index, &level)) ? std::optional(level) : std::nullopt;
    }
};

class Replay : public Handle<ls_replay, ls_replay_free> {
public:
    explicit Replay(std::string_view text)
        : Handle(resultOf<ls_replay*>(ls_replay_load, text.data(), text.size())) {}

    [[nodiscard]] ls_replay_info info() const { return resultOf<ls_replay_info>(ls_replay_get_info, get()); }
};

class Run : public Handle<ls_run, ls_run_free> {
public:
    Run(const Pack& pack, const std::string& scenario, uint64_t seed)
        : Handle(resultOf<ls_run*>(ls_run_start, pack.get(), scenario.c_str(), seed)) {}
    explicit Run(const Replay& replay) : Handle(resultOf<ls_run*>(ls_replay_start, replay.get())) {}

    void hop(ls_hop hop) { check(ls_run_hop(get(), hop)); }
    void advance(int ticks) { check(ls_run_advance(get(), ticks)); }
    void update(double seconds) { check(ls_run_update(get(), seconds)); }
    void setGhost(const Replay* replay) { check(ls_run_set_ghost(get(), replay ? replay->get() : nullptr)); }

    [[nodiscard]] ls_state state() const { return resultOf<ls_state>(ls_run_get_state, get()); }
    [[nodiscard]] ls_lane lane(int64_t row) const { return resultOf<ls_lane>(ls_run_get_lane, get(), row); }

    /// Keep `objects` from frame to frame, and it soon stops growing.
    void collect(std::vector<ls_object>& objects, const ls_view* view = nullptr) {
        size_t count = objects.capacity();
        do {
            objects.resize(count);
        } while (!check(ls_run_get_objects(get(), view, objects.data(), objects.size(), &count)));
        objects.resize(count);
    }

    [[nodiscard]] std::optional<ls_pulse> pulse(const ls_object& object) {
        ls_pulse pulse;
        return check(ls_run_get_pulse(get(), &object, &pulse)) ? std::optional(pulse) : std::nullopt;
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
        ls_progress progress;
        return check(ls_run_get_progress(get(), &progress)) ? std::optional(progress) : std::nullopt;
    }

    [[nodiscard]] std::optional<ls_event> nextEvent() {
        ls_event event;
        return check(ls_run_next_event(get(), &event)) ? std::optional(event) : std::nullopt;
    }

    [[nodiscard]] std::optional<ls_pose> ghost() const {
        ls_pose pose;
        return check(ls_run_get_ghost(get(), &pose)) ? std::optional(pose) : std::nullopt;
    }

    [[nodiscard]] std::string replayText() const {
        size_t size = resultOf<size_t>(ls_run_save_replay, get(), nullptr, size_t{0});
        std::string text(size, '\0');
        check(ls_run_save_replay(get(), text.data(), size, &size));
        return text;
    }
};

} // namespace ls
