#pragma once

#include <string>

namespace lanesmith::testing {

/// What resources/schemas/KIND.schema.json finds wrong with a file's text; empty if nothing. The published
/// schemas let unknown keys pass, as Lanesmith does. Here they do not, so that a key they lack is found.
[[nodiscard]] std::string schemaObjections(const std::string& kind, const std::string& text);

} // namespace lanesmith::testing
