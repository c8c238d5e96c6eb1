#pragma once

#include "core/model/rules.h"

#include <algorithm>

// The logical view: what the player is taken to see. It comes from the rules, so no window changes a run.

namespace lanesmith {

struct LogicalView {
    Extent across;
    Extent along; ///< From the scroll line on. The middle of row `r` is at `oneTile * r`.

    static LogicalView from(Distance scrollLine, int width, const Rules& rules) {
        return {{-rules.viewSide, oneTile * width + rules.viewSide},
                {scrollLine, scrollLine + rules.viewDepth}};
    }

    /// What a run that starts on row 0 shows first.
    static LogicalView opening(int width, const Rules& rules) {
        return from(-std::min(rules.scrollStart, rules.scrollMaxLead), width, rules);
    }

    /// A tenth larger on every side. Nothing appears within this.
    [[nodiscard]] constexpr LogicalView withMargin() const {
        return {{across.begin - across.size() / 10, across.end + across.size() / 10},
                {along.begin - along.size() / 10, along.end + along.size() / 10}};
    }

    /// The rows of which any part shows.
    [[nodiscard]] constexpr RowSpan rows() const {
        return {floorDiv((along.begin + oneTile / 2).count(), oneTile.count()),
                ceilDiv((along.end + oneTile / 2).count(), oneTile.count())};
    }

    /// Where the scroll line is when those rows next change.
    [[nodiscard]] constexpr Distance nextChange() const {
        return std::min(oneTile * (rows().begin + 1), oneTile * rows().end - along.size() + Distance(1)) -
               oneTile / 2;
    }
};

} // namespace lanesmith
