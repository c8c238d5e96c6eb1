#pragma once

#include <optional>
#include <span>
#include <string>

namespace lanesmith {

/// Without the spaces around it, and in lower case.
[[nodiscard]] std::string plainKeyword(std::string_view text);

/// The known word that `word` is most likely a slip for, if it is close to any.
[[nodiscard]] std::optional<std::string_view> likelyMeant(std::string_view word,
                                                          std::span<const std::string_view> known);

} // namespace lanesmith
