#pragma once

#include <string>
#include <vector>

namespace lanesmith {

/// A key that Lanesmith does not interpret, such as `properties`, kept so that saving loses nothing.
struct Extra {
    std::string key;
    std::string json;

    bool operator==(const Extra&) const = default;
};

using Extras = std::vector<Extra>;

} // namespace lanesmith
