#include "core/suggest/suggest.h"

#include "core/analysis/parallel.h"
#include "core/edit/ids.h"
#include "core/suggest/breeder.h"
#include "core/suggest/names.h"
#include "core/suggest/places.h"

#include <cmath>
#include <map>
#include <ranges>

namespace lanesmith {
namespace {

/// The traits, in as few steps as a designer would tell apart.
using Feel = std::array<int, 3>;

Feel feelOf(const Traits& traits) {
    const auto stepOf = [](auto value, auto some, auto much) {
        return value < some ? 0 : value < much ? 1 : 2;
    };
    return {stepOf(traits.waiting, Tick(300), Tick(500)), stepOf(traits.sideHops, 2.5, 4.0),
            stepOf(traits.water, 0.01, 0.5)};
}

/// The best that is known of one niche.
struct Elite : Glance {
    Draft draft;
    Chunk chunk;
    int aim = 0;            ///< The difficulty that it was bred for.
    bool isOffered = false; ///< It now only breeds.

    /// One death in a glance already makes a 3, so among those without any, what they were bred for tells
    /// more.
    [[nodiscard]] double score() const {
        return estimate.score > 1 ? estimate.score : std::min<double>(aim, 1 + 1.5 * estimate.doubt());
    }
};

/// Each round breeds a few drafts, glances at them on all cores, and keeps in each niche the one that is
/// fairest. Then it judges those that promise to fill a place.
class Search {
public:
    Search(const Project& project, const Brief& brief, const Site& site, const std::stop_token& stop,
           const std::function<void(const Suggestion&)>& onFound)
        : m_brief(brief), m_stop(stop), m_onFound(onFound), m_breeder(project, brief, site),
          m_critic(project, brief, site, stop), m_places(brief.count, brief.difficulties) {}

    Suggestions run() {
        for (int inVain = 0; !m_places.allFilled() && !m_stop.stop_requested(); ++m_round) {
            const std::size_t before = m_result.found.size();
            breed();
            for (int judged = 0; judged < judgedInARound && judgeNext(likely); ++judged) {
            }
            inVain = m_result.found.size() > before ? 0 : inVain + 1;
            if ((inVain == patience && !m_places.widen()) || inVain > patience * 3 / 2 || isAsNearAsCanBe()) {
                break;
            }
        }
        if (m_places.allFilled()) {
            m_result.nearest.reset();
        } else {
            explainShortfall();
        }
        return std::move(m_result);
    }

private:
    static constexpr std::size_t brood = 6;
    static constexpr int judgedInARound = 4;
    /// Rounds that may go by without a find.
    static constexpr int patience = 40;
    // How far a score may be from rounding to a difficulty, in its own doubts.
    static constexpr double likely = 0.5;
    static constexpr double possible = 1;

    using Niche = std::pair<int, Feel>;

    [[nodiscard]] static double distanceOf(double score, int difficulty) {
        return std::abs(score - static_cast<double>(botScale.clamp(difficulty)));
    }

    [[nodiscard]] Draft draftFor(int difficulty, Draws& draws) const {
        std::vector<const Elite*> parents;
        for (const auto& [niche, elite] : m_elites) {
            if (distanceOf(elite.score(), difficulty) < 3 || m_round > patience / 4) {
                parents.push_back(&elite);
            }
        }
        std::ranges::stable_sort(parents, {},
                                 [&](const Elite* elite) { return distanceOf(elite->score(), difficulty); });
        parents.resize(std::min(parents.size(), brood));
        if (draws.within(0, brood * 3 / 2) >= std::ssize(parents)) {
            return m_breeder.conceive(difficulty, draws);
        }

        const Elite& parent = *draws.among(parents);
        const int changes = parent.isOffered ? draws.within(3, 5) : draws.oneOf({0, 0, 1, 2});
        return Breeder::press(m_breeder.vary(parent.draft, changes, draws), difficulty - parent.score(),
                              draws);
    }

    void breed() {
        const std::map<int, int> wanted = m_places.openFor();
        std::array<std::optional<Elite>, brood> young;
        const auto bear = [&](std::size_t index) {
            Draws draws(Dice(m_brief.seed).with(m_round).with(index));
            const auto aim = static_cast<int>(botScale.clamp(draws.among(wanted).first));
            Draft draft = draftFor(aim, draws);
            Chunk chunk = m_breeder.chunkOf(draft);
            const bool isNew = std::ranges::count(std::views::values(m_elites), chunk, &Elite::chunk) == 0;
            if (const auto glance = isNew && m_brief.lanes.contains(chunk.laneCount())
                                        ? m_critic.glanceAt(chunk)
                                        : std::nullopt) {
                young[index] = {*glance, std::move(draft), std::move(chunk), aim};
            }
        };
        forEachInParallel(brood, bear, m_stop);
        for (std::optional<Elite>& elite : young) {
            if (elite) {
                admit(std::move(*elite));
            }
        }
    }

    /// Of two that are as hard and feel alike, the one with the wider window is hard for a better reason. One
    /// that is known not to be wanted gives way to any.
    void admit(Elite elite) {
        const auto merit = [&](const Elite& one) {
            return std::pair(costOf(one, possible).has_value(), one.slack);
        };
        const Niche niche{static_cast<int>(std::lround(elite.score())), feelOf(elite.traits)};
        if (const auto holder = m_elites.find(niche);
            holder == m_elites.end() || merit(elite) >= merit(holder->second)) {
            m_elites[niche] = std::move(elite);
        }
    }

    /// Low for one that is near to a difficulty with many places left. Nothing if it is not within `doubts`
    /// of any.
    [[nodiscard]] std::optional<double> costOf(const Elite& elite, double doubts) const {
        std::optional<double> least;
        for (const auto& [difficulty, places] : m_places.openFor()) {
            const double distance = distanceOf(elite.score(), difficulty);
            if (!elite.isOffered && distance < 0.5 + doubts * elite.estimate.doubt()) {
                least = std::min(least.value_or(distance), distance - places / 4.0);
            }
        }
        return least;
    }

    /// How many of those that were offered feel the same, or are made of the same.
    [[nodiscard]] double samenessOf(const Elite& elite) const {
        return static_cast<double>(m_feels.count(feelOf(elite.traits)) +
                                   m_mixes.count(ingredientsIn(elite.chunk))) /
               2;
    }

    /// Whether there was one to judge.
    bool judgeNext(double doubts) {
        std::optional<std::pair<double, Niche>> best;
        for (const auto& [niche, elite] : m_elites) {
            if (const std::optional<double> cost = costOf(elite, doubts)) {
                const std::pair each(*cost + samenessOf(elite), niche);
                best = std::min(best.value_or(each), each);
            }
        }
        if (best && !m_stop.stop_requested()) {
            judge(std::move(m_elites.extract(best->second).mapped()), possible);
        }
        return best.has_value();
    }

    void judge(Elite elite, double doubts) {
        Suggestion suggestion = named(elite);
        const auto worthGoingOn = [&](const DifficultyEstimate& estimate) {
            elite.estimate = estimate;
            return costOf(elite, doubts).has_value();
        };
        const Judgement judgement = m_critic.judge(
            suggestion.id, elite.chunk, m_breeder.leastDifference(elite.chunk), elite.estimate, worthGoingOn);
        if (judgement.drawback) {
            ++m_drawbacks[*judgement.drawback];
            return;
        }

        elite.estimate = judgement.estimate;
        if (judgement.isPassed()) {
            suggestion.chunk.statedDifficulty = elite.estimate.suggested;
            suggestion.score = elite.estimate.score;
            suggestion.worst = judgement.worst;
            elite.isOffered = offer(std::move(suggestion));
        }
        // Without a chunk to be like, its children would only be more of the same.
        if (m_brief.like || !elite.isOffered) {
            admit(std::move(elite));
        }
    }

    [[nodiscard]] Suggestion named(const Elite& elite) const {
        constexpr int namesTried = 20;
        Suggestion suggestion{.chunk = elite.chunk, .traits = elite.traits};
        const Dice dice = Dice(m_brief.seed).with(m_round).with(m_result.found.size());
        const auto isTaken = [&] {
            return m_critic.isTaken(suggestion.id) ||
                   (m_brief.like && m_brief.like->name == suggestion.chunk.name);
        };
        for (int tried = 0; tried == 0 || (tried < namesTried && isTaken()); ++tried) {
            suggestion.chunk.name = nameFor(elite.chunk, dice.with(tried));
            suggestion.id = idFor(suggestion.chunk.name);
        }
        suggestion.id = freeId(suggestion.id, [&](const std::string& id) { return m_critic.isTaken(id); });
        return suggestion;
    }

    /// Whether there was a place for it.
    bool offer(Suggestion suggestion) {
        if (!m_places.fill(suggestion.chunk.difficulty())) {
            if (missOf(suggestion) > 0 &&
                (!m_result.nearest || missOf(suggestion) < missOf(*m_result.nearest))) {
                m_result.nearest = std::move(suggestion);
            }
            return false;
        }
        m_critic.remember(suggestion.id, suggestion.chunk);
        m_feels.insert(feelOf(suggestion.traits));
        m_mixes.insert(ingredientsIn(suggestion.chunk));
        m_result.found.push_back(std::move(suggestion));
        if (m_onFound) {
            m_onFound(m_result.found.back());
        }
        return true;
    }

    [[nodiscard]] int missOf(const Suggestion& suggestion) const {
        const auto missing = [&](int wanted) { return std::abs(suggestion.chunk.difficulty() - wanted); };
        return std::ranges::min(m_brief.difficulties | std::views::transform(missing));
    }

    [[nodiscard]] bool isAsNearAsCanBe() const {
        return !m_brief.isOnTheScale() && m_result.nearest &&
               m_result.nearest->chunk.difficulty() == botScale.clamp(*m_brief.difficulties.begin());
    }

    void explainShortfall() {
        if (!m_drawbacks.empty()) {
            m_result.obstacle = std::ranges::max_element(m_drawbacks, {}, [](const auto& each) {
                                    return each.second;
                                })->first;
        }
        std::vector<Elite> left;
        std::ranges::copy_if(std::views::values(m_elites), std::back_inserter(left),
                             [](const Elite& elite) { return !elite.isOffered; });
        std::ranges::stable_sort(left, {}, [&](const Elite& elite) {
            return distanceOf(elite.score(), *m_brief.difficulties.begin());
        });
        for (std::size_t index = 0;
             index < left.size() && (index < 3 || !m_result.nearest) && !m_stop.stop_requested(); ++index) {
            judge(left[index], std::numeric_limits<double>::max());
        }
    }

    const Brief& m_brief;
    const std::stop_token& m_stop;
    const std::function<void(const Suggestion&)>& m_onFound;
    Breeder m_breeder;
    Critic m_critic;
    Places m_places;
    int m_round = 0;
    std::map<Niche, Elite> m_elites;
    // Of each that was offered.
    std::multiset<Feel> m_feels;
    std::multiset<std::set<std::string>> m_mixes;
    std::map<Drawback, int> m_drawbacks;
    Suggestions m_result;
};

} // namespace

Suggestions suggest(const Project& project, const Brief& brief, const std::stop_token& stop,
                    const std::function<void(const Suggestion&)>& onFound) {
    return Search(project, brief, siteOf(project, brief), stop, onFound).run();
}

} // namespace lanesmith
