#include "core/analysis/seam_choice.h"

#include "core/analysis/edges.h"
#include "core/world/rolling.h"

namespace lanesmith {
namespace {

/// The open columns of a grass lane on which the player can walk from any to any. Otherwise none.
Columns walkwayOf(const Lane& lane, int width) {
    const RolledLane rolled = rollLane(lane, width, 0);
    const std::uint64_t open =
        rolled.isStill && rolled.ground == Ground::Land && !hasRolls(lane) ? rolled.footholds.bits : 0;
    const bool unbroken = open != 0 && std::countr_one(open >> std::countr_zero(open)) == std::popcount(open);
    return {unbroken ? open : 0};
}

class SeamChooser {
public:
    explicit SeamChooser(const RunPlan& plan)
        : m_plan(plan), m_field(Columns::upTo(plan.width)),
          m_isSmall(plan.chunks.size() <= mostChunksPaired) {
        const auto walkway = [&](const Lane& lane) {
            return plan.rules().sideHops ? walkwayOf(lane, plan.width) : Columns();
        };
        for (const PlannedChunk& planned : plan.chunks) {
            m_chunks.push_back({diceOfSeams(planned).bits(), walkway(planned.chunk.lanes.front()),
                                walkway(planned.chunk.lanes.back())});
        }
    }

    std::vector<std::vector<std::size_t>> choose() {
        const DrawMap map = drawMapOf(m_plan);
        std::ranges::for_each(map.meetings, [&](const Meeting& meeting) { chooseAt(meeting); });
        auto seams = m_isSmall ? std::vector<std::vector<std::size_t>>(m_chunks.size())
                               : EdgeIndex(m_plan).followersThat(isWalled, map, mostSeamsReported);
        for (std::size_t near = 0; near < seams.size(); ++near) {
            std::set<std::size_t> all = std::move(m_chunks[near].certain);
            all.insert(seams[near].begin(), seams[near].end());
            for (const auto& [distance, far] : m_chunks[near].nearest) {
                all.insert(far);
            }
            seams[near].assign(all.begin(), all.end());
        }
        return seams;
    }

private:
    static constexpr std::size_t othersTried = 8;
    /// In search of those, where most seams are plain.
    static constexpr std::size_t othersSeen = 128;

    struct Candidate {
        /// On a ring of all chunks. Each is tried with those next after it, so that no chunk is in many
        /// pairs.
        std::uint64_t place = 0;
        Columns firstWalkway;
        Columns lastWalkway;
        std::set<std::size_t> certain;
        std::set<std::pair<std::uint64_t, std::size_t>> nearest; ///< With how far round the ring each is.
    };

    /// Whether whoever crosses the one chunk stands as free to enter the other as on open grass.
    [[nodiscard]] bool isPlain(const Candidate& near, const Candidate& far) const {
        return near.lastWalkway == m_field || far.firstWalkway == m_field ||
               !(near.lastWalkway & far.firstWalkway).empty();
    }

    void chooseAt(const Meeting& meeting) {
        std::vector<std::pair<std::uint64_t, std::size_t>> ring;
        for (const std::size_t far : meeting.after) {
            if (m_chunks[far].firstWalkway != m_field) {
                ring.emplace_back(m_chunks[far].place, far);
            }
        }
        std::ranges::sort(ring);
        const bool triesAll = m_isSmall || meeting.after.size() == 1;
        const std::size_t steps = triesAll ? ring.size() : std::min(ring.size(), othersSeen);
        for (const std::size_t index : meeting.before) {
            Candidate& near = m_chunks[index];
            const std::size_t first =
                std::ranges::lower_bound(ring, std::pair(near.place, index)) - ring.begin();
            for (std::size_t step = 0, taken = 0; step < steps && taken < othersTried; ++step) {
                const auto [place, far] = ring[(first + step) % ring.size()];
                if (!meeting.joins(index, far) || isPlain(near, m_chunks[far])) {
                    continue;
                }
                if (triesAll) {
                    near.certain.insert(far);
                } else {
                    near.nearest.emplace(place - near.place, far);
                    ++taken;
                }
            }
            while (near.nearest.size() > othersTried) {
                near.nearest.erase(std::prev(near.nearest.end()));
            }
        }
    }

    const RunPlan& m_plan;
    Columns m_field;
    bool m_isSmall;
    std::vector<Candidate> m_chunks;
};

} // namespace

Dice diceOfSeams(const PlannedChunk& planned) {
    Dice dice(0);
    for (const char letter : planned.id) {
        dice = dice.with(static_cast<unsigned char>(letter));
    }
    return dice;
}

std::vector<std::vector<std::size_t>> seamsToTry(const RunPlan& plan) {
    return SeamChooser(plan).choose();
}

} // namespace lanesmith
