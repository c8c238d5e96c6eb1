#pragma once

#include "core/api/godot/extension/api.h"

// The shapes that the C API's calls come in. Each takes a call, a handle, and the arguments after that.
namespace lanesmith::godot {

/// A failure is shown as Godot shows its own: in the log, with the script's line.
inline bool succeeded(ls_status status) {
    if (status != LS_OK && status != LS_NONE) {
        engine->printError(ls_last_error(), "Lanesmith", "lanesmith.gdextension", 0, false);
    }
    return status == LS_OK;
}

/// For a call that gives a number or a text. It is `otherwise` if there is none.
template <typename T>
T plain(T otherwise, auto call, const auto& handle, auto... arguments) {
    T value = otherwise;
    return succeeded(call(handle.get(), arguments..., &value)) ? value : otherwise;
}

/// The texts of a struct live as long as their handle, so the copy keeps that alive.
template <typename T>
std::shared_ptr<T> keptWith(std::shared_ptr<void> handle, const T& value) {
    const auto both = std::make_shared<std::pair<T, std::shared_ptr<void>>>(value, std::move(handle));
    return {both, &both->first};
}

/// For a call that fills a struct. Null if there is none.
template <typename T>
std::shared_ptr<T> filled(auto call, const auto& handle, auto... arguments) {
    T value{};
    return succeeded(call(handle.get(), arguments..., &value)) ? keptWith(handle, value) : nullptr;
}

/// For a call that fills a buffer, and says if it takes a larger one.
template <typename Buffer>
Buffer buffered(auto call, const auto& handle, auto... arguments) {
    Buffer buffer(512, typename Buffer::value_type{});
    std::size_t size = 0;
    ls_status status = LS_TOO_SMALL;
    while (status == LS_TOO_SMALL) {
        status = call(handle.get(), arguments..., buffer.data(), buffer.size(), &size);
        buffer.resize(size);
    }
    return succeeded(status) ? buffer : Buffer();
}

template <typename T>
std::vector<std::shared_ptr<T>> listed(auto call, const auto& handle, auto... arguments) {
    std::vector<std::shared_ptr<T>> list;
    for (const T& value : buffered<std::vector<T>>(call, handle, arguments...)) {
        list.push_back(keptWith(handle, value));
    }
    return list;
}

/// For a call that makes a handle. Null if it fails.
template <typename T>
std::shared_ptr<T> opened(void (*free)(T*), auto call, auto... arguments) {
    T* handle = nullptr;
    return succeeded(call(arguments..., &handle)) ? std::shared_ptr<T>(handle, free) : nullptr;
}

} // namespace lanesmith::godot
