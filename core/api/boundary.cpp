#include "core/api/boundary.h"

#include <array>
#include <cstdio>

namespace lanesmith::api {
namespace {

/// Not a string, so that running out of memory can be reported too.
thread_local std::array<char, 1024> lastError{};

} // namespace

ls_status fail(ls_status status, const char* why) noexcept {
    std::snprintf(lastError.data(), lastError.size(), "%s", why);
    return status;
}

} // namespace lanesmith::api

int32_t ls_api_version() {
    return LS_API_VERSION;
}

const char* ls_last_error() {
    return lanesmith::api::lastError.data();
}
