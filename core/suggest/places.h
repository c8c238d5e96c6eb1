#pragma once

#include "core/model/setting.h"

#include <map>
#include <set>
#include <utility>
#include <vector>

namespace lanesmith {

/// The places that a brief has left to fill, each with the difficulties that it takes.
class Places {
public:
    /// Spread evenly.
    Places(int count, const std::set<int>& difficulties)
        : m_difficulties(difficulties.begin(), difficulties.end()) {
        const auto all = static_cast<int>(m_difficulties.size());
        for (int place = 0; place < count; ++place) {
            const int middle = (2 * place + 1) * all / (2 * count);
            m_open.push_back(count < all ? Range{place * all / count, (place + 1) * all / count - 1}
                                         : Range{middle, middle});
        }
    }

    [[nodiscard]] bool allFilled() const { return m_open.empty(); }

    /// For each difficulty that is still wanted, how many places would take it.
    [[nodiscard]] std::map<int, int> openFor() const {
        std::map<int, int> counts;
        for (const Range place : m_open) {
            for (std::int64_t index = place.min; index <= place.max; ++index) {
                ++counts[m_difficulties[index]];
            }
        }
        return counts;
    }

    /// Whether there was one for it.
    bool fill(int difficulty) {
        const auto index = std::ranges::find(m_difficulties, difficulty) - m_difficulties.begin();
        const auto place = std::ranges::find_if(m_open, [&](Range each) { return each.contains(index); });
        if (place == m_open.end()) {
            return false;
        }
        m_open.erase(place);
        return true;
    }

    /// Gives up on an even spread. Whether that opens any place to more.
    bool widen() {
        const std::vector<Range> any(m_open.size(), {0, std::ssize(m_difficulties) - 1});
        return std::exchange(m_open, any) != any;
    }

private:
    std::vector<int> m_difficulties;
    std::vector<Range> m_open; ///< Of indices into those.
};

} // namespace lanesmith
