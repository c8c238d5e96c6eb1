#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace lanesmith {

/// One value that differs between two versions of a file.
struct Alteration {
    std::string path;  ///< As a JSON pointer would go, such as "layers/0/pulse/period".
    std::string title; ///< The same in words: "layer 0 pulse period".
    /// Null where that version has none.
    nlohmann::json before;
    nlohmann::json after;

    bool operator==(const Alteration&) const = default;
};

using Alterations = std::vector<Alteration>;

/// A range, and a list of plain values, each count as one value. Entries of other lists go by their `id` or
/// `key`, or else by their place among those that differ.
[[nodiscard]] Alterations alterationsBetween(const nlohmann::json& before, const nlohmann::json& after);

/// "speed 2 to 3.5", or "rule 2 added".
[[nodiscard]] std::string alterationText(const Alteration& alteration);

} // namespace lanesmith
