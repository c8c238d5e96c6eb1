#pragma once

#include <string>

namespace lanesmith::testing {

/// The published schemas let unknown keys pass, as Lanesmith does. Refusing them finds a key that a schema
/// lacks.
enum class UnknownKeys { Refused, Passed };

/// What resources/schemas/KIND.schema.json finds wrong with a file's text; empty if nothing.
[[nodiscard]] std::string schemaObjections(const std::string& kind, const std::string& text,
                                           UnknownKeys unknownKeys = UnknownKeys::Refused);

} // namespace lanesmith::testing
