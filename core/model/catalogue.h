#pragma once

#include "core/model/lane.h"

#include <optional>

namespace lanesmith {

/// What a project says about all objects of one name.
struct Thing {
    std::string id;
    std::string model;  ///< One of the built-in ones. Empty for the one that has the thing's id, if any.
    std::string colour; ///< Such as "#3fa060". Empty for the model's own.
    std::string death;  ///< Such as "Eaten by a crocodile".
    /// What the layers that follow it are, if it can be put on a lane by itself.
    std::optional<Layer> layer;
    Extras extras;

    bool operator==(const Thing&) const = default;
};

struct LaneType {
    std::string id;
    Lane lane;
    Extras extras;

    bool operator==(const LaneType&) const = default;
};

/// What a project defines once, for any of its lanes to follow.
struct Catalogue {
    std::vector<Thing> things;
    std::vector<LaneType> laneTypes;

    [[nodiscard]] bool empty() const { return things.empty() && laneTypes.empty(); }

    bool operator==(const Catalogue&) const = default;
};

/// Null if none has the id.
template <typename List>
[[nodiscard]] auto* findById(List& list, std::string_view id) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return entry.id == id; });
    return found == list.end() ? nullptr : &*found;
}

} // namespace lanesmith
