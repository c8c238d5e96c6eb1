#pragma once

#include "core/edit/patch.h"

namespace lanesmith {

/// The smallest patch that turns `from` into `to`.
[[nodiscard]] Patch difference(const Project& from, const Project& to);

/// Changes that another hand has made, sorted by whether they run into ours.
struct Merge {
    Patch clean;
    Patch conflicts; ///< Their side of each part that both have changed, and not alike.
};

/// Each file is merged whole.
[[nodiscard]] Merge merge(const Project& base, const Project& ours, const Project& theirs);

} // namespace lanesmith
