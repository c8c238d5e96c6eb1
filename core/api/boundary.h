#pragma once

#include "core/api/lanesmith.h"
#include "core/format/diagnostic.h"

#include <optional>
#include <span>
#include <stdexcept>

// Where C meets C++: pointers are checked on the way in, and exceptions become statuses on the way out.

namespace lanesmith::api {

struct Refusal : std::runtime_error {
    Refusal(ls_status status, const std::string& why) : std::runtime_error(why), status(status) {}

    ls_status status;
};

/// Sets what `ls_last_error` says, and gives `status`.
ls_status fail(ls_status status, const char* why) noexcept;

/// Runs the body of a function of the API, which may return a status.
template <typename Body>
ls_status guarded(Body body) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
            return LS_OK;
        } else {
            return body();
        }
    } catch (const Refusal& refusal) {
        return fail(refusal.status, refusal.what());
    } catch (const std::exception& error) {
        return fail(LS_FAILED, error.what());
    }
}

inline void require(bool condition, const char* why) {
    if (!condition) {
        throw Refusal(LS_BAD_ARGUMENT, why);
    }
}

template <typename T>
T& given(T* pointer, const char* name) {
    if (pointer == nullptr) {
        throw Refusal(LS_BAD_ARGUMENT, std::string(name) + " is null");
    }
    return *pointer;
}

/// Reads a caller's bytes as a file that messages call `name`.
template <typename T>
T readBytes(const void* bytes, std::size_t size, const std::string& name,
            Parsed<T> (*read)(std::string_view, const std::string&)) {
    Parsed<T> parsed = read({&given(static_cast<const char*>(bytes), "bytes"), size}, name);
    if (!parsed.value) {
        throw Refusal(LS_BAD_CONTENT, parsed.diagnostics.back().text());
    }
    return std::move(*parsed.value);
}

/// A caller's array, which may be null if it has no room.
template <typename T>
std::span<T> givenArray(T* first, std::size_t capacity, const char* name) {
    return capacity == 0 ? std::span<T>() : std::span(&given(first, name), capacity);
}

/// For a caller's array that was filled as far as it goes.
inline ls_status giveCount(std::size_t count, std::size_t capacity, std::size_t& result) {
    result = count;
    return count <= capacity ? LS_OK : LS_TOO_SMALL;
}

inline ls_status giveFile(const std::string& file, char* text, std::size_t capacity, std::size_t* size) {
    file.copy(givenArray(text, capacity, "text").data(), capacity);
    return giveCount(file.size(), capacity, given(size, "size"));
}

inline ls_status giveIfAny(const char* text, const char*& result) {
    result = text != nullptr ? text : "";
    return text != nullptr ? LS_OK : LS_NONE;
}

template <typename T>
ls_status giveIfAny(const std::optional<T>& value, T& result) {
    result = value.value_or(result);
    return value ? LS_OK : LS_NONE;
}

} // namespace lanesmith::api
