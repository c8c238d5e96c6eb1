#pragma once

#include <functional>
#include <optional>
#include <string>

// An id is the name of a file, less its ending, so it must be one that every system can store.

namespace lanesmith {

/// Why `id` cannot be an id, if it cannot.
[[nodiscard]] std::optional<std::string> idRefusal(std::string_view id);

/// Whether Windows or macOS would take the two for one.
[[nodiscard]] bool sameId(std::string_view a, std::string_view b);

/// `wanted` if it is free, and otherwise the first free one of "wanted-2", "wanted-3" and so on.
/// An id that ends in a number counts on from it.
[[nodiscard]] std::string freeId(const std::string& wanted,
                                 const std::function<bool(const std::string&)>& taken);

} // namespace lanesmith
