#include "core/suggest/breeder.h"

#include "core/edit/lane_edits.h"
#include "core/proof/passage.h"
#include "core/suggest/bands.h"
#include "core/suggest/likeness.h"
#include "core/suggest/pressure.h"
#include "core/world/rolling.h"

#include <numeric>
#include <ranges>
#include <utility>

namespace lanesmith {
namespace {

bool isRest(const DraftLane& each) {
    return ingredientOf(each.lane).empty();
}

/// The lanes around `index` that are of its ingredient.
Span<int> bandAround(const Draft& draft, int index) {
    const std::string ingredient = ingredientOf(draft[index].lane);
    Span<int> band{index, index + 1};
    while (band.begin > 1 && ingredientOf(draft[band.begin - 1].lane) == ingredient) {
        --band.begin;
    }
    while (band.end < std::ssize(draft) && ingredientOf(draft[band.end].lane) == ingredient) {
        ++band.end;
    }
    return band;
}

int longestStretchOf(const Draft& draft, bool ofRests) {
    int longest = 0;
    for (int stretch = 0; const DraftLane& each : draft) {
        stretch = isRest(each) == ofRests ? stretch + 1 : 0;
        longest = std::max(longest, stretch);
    }
    return longest;
}

Draft draftOf(const Chunk& chunk) {
    Draft draft;
    for (const Lane& lane : chunk.lanes) {
        draft.push_back({.lane = lane, .isNew = false});
    }
    return draft;
}

/// A proof needs one. The locks move along with their lanes.
Brief withRestRow(Brief brief) {
    if (!brief.like ||
        (brief.like->laneCount() > 0 && isRestRow(rollLane(brief.like->lanes[0], brief.like->width(), 0)))) {
        return brief;
    }
    brief.like->lanes.resize(std::min(brief.like->laneCount(), limits::maxLanes - 1));
    brief.like = withLanesInserted(std::move(*brief.like), 0, {Lane()});
    for (const int lane : std::exchange(brief.lockedLanes, {})) {
        brief.lockedLanes.insert(lane + 1);
    }
    for (const auto& [lane, field, part] : std::exchange(brief.lockedFields, {})) {
        brief.lockedFields.insert({lane + 1, field, part});
    }
    return brief;
}

/// A pad that faces a tree is a dead end.
Columns padsBeside(const Draft& draft, int index) {
    Columns pads;
    for (const int other : {index - 1, index + 1}) {
        if (other >= 0 && other < std::ssize(draft) && draft[other].lane.preset->ground == Ground::Water) {
            pads = pads | draft[other].lane.columns;
        }
    }
    return pads;
}

/// Roads and rivers are the bread of these games, and things on the grass the spice.
int weightOf(const Ingredient& ingredient) {
    constexpr std::array<int, allLaneKinds.size()> ofKinds{1, 10, 2, 4, 6, 2, 1};
    return ingredient.lane.type.empty() ? ofKinds[static_cast<std::size_t>(ingredient.lane.kind())] : 2;
}

/// A first guess. Hardly any bot may die on a 1, which takes more than the notch a point that holds
/// elsewhere.
int pressureFor(int difficulty) {
    return std::array{-8, -4, -1, 0, 1, 2, 3, 5, 6, 7}.at(difficulty - 1);
}

bool hasTraffic(const Lane& lane) {
    return lane.preset->moves() && (lane.kind() != LaneKind::Belt || !lane.layers.empty());
}

/// A lane of the brief's chunk keeps its key, and so its rolls, unless a copy of it has that already.
std::vector<std::int64_t> keysFor(const Draft& draft, const LaneSet& locked) {
    std::vector<int> claimants(draft.size());
    std::iota(claimants.begin(), claimants.end(), 0);
    std::ranges::stable_sort(
        claimants, {}, [&](int index) { return std::pair(draft[index].isNew, !locked.contains(index)); });
    std::vector<std::int64_t> keys(draft.size());
    std::set<std::int64_t> taken;
    for (const int index : claimants) {
        keys[index] = draft[index].isNew ? index : draft[index].lane.key;
        while (!taken.insert(keys[index]).second) {
            ++keys[index];
        }
    }
    return keys;
}

/// A rule overrides no fixed value, so what it may set becomes a range of that one value.
void leaveOpenTo(const LaneRule& rule, Lane& lane, const FieldTest& isLocked) {
    const bool mayBePolice = rule.kind == LaneKind::Police && lane.kind() == LaneKind::Road;
    if (rule.kind.value_or(lane.kind()) != lane.kind() && !mayBePolice) {
        return;
    }
    const auto open = [&](Field field) {
        for (int layer = 0; layer < (rule.thing.empty() ? 1 : lane.layerCount()); ++layer) {
            if (Setting& setting = lane.layer(layer).settings[field];
                setting.mode == Setting::Mode::Fixed && !isLocked({layer}, field)) {
                setting = field == Field::Direction ? Setting()
                                                    : Setting::ranged(setting.range.min, setting.range.max);
            }
        }
    };
    std::ranges::for_each(rule.assignments, open, &Assignment::field);
    if (rule.makePolice) {
        std::ranges::for_each(std::array{Field::Speed, Field::Interval, Field::Length}, open);
    }
}

enum class Change { Recompose, Replace, Grow, Shrink, Turn, Press, Split, Follow, Move };

} // namespace

Breeder::Breeder(const Project& project, const Brief& brief, Site site)
    : m_brief(withRestRow(brief)), m_site(std::move(site)) {
    const std::set<std::string> names =
        brief.ingredients.empty() ? usualIngredients(project, brief) : brief.ingredients;
    m_ingredients = ingredientsOf(project.settings.catalogue);
    std::erase_if(m_ingredients, [&](const Ingredient& each) { return !names.contains(each.name); });
    // Such as a hazard on grass that follows no thing.
    for (const Lane& lane : m_brief.like ? m_brief.like->lanes : std::vector<Lane>()) {
        const std::string name = ingredientOf(lane);
        if (names.contains(name) && std::ranges::count(m_ingredients, name, &Ingredient::name) == 0) {
            m_ingredients.push_back({name, lane});
        }
    }
    if (m_ingredients.empty()) {
        m_ingredients.push_back(ingredientsOf({}).front());
    }

    m_lastPinned = std::max(m_brief.lockedLanes.empty() ? -1 : *m_brief.lockedLanes.rbegin(),
                            m_brief.lockedFields.empty() ? -1 : m_brief.lockedFields.rbegin()->lane);
}

Draft Breeder::conceive(int difficulty, Draws& draws) const {
    if (!m_brief.like) {
        return compose(difficulty, draws);
    }
    const int changes = draws.within(2, 5);
    const auto points = static_cast<double>(difficulty - botScale.clamp(m_brief.like->difficulty()));
    return press(vary(draftOf(*m_brief.like), changes, draws), points, draws);
}

/// Stretches of one or two bands, with a rest before and after each. Harder chunks have longer stretches.
Draft Breeder::compose(int difficulty, Draws& draws) const {
    const int first = draws.within(m_brief.lanes.min, m_brief.lanes.max);
    const int second = draws.within(m_brief.lanes.min, m_brief.lanes.max);
    const int count = difficulty > 6   ? std::max(first, second)
                      : difficulty < 3 ? std::min(first, second)
                                       : first;
    // A chunk reads best with two or three ingredients, of which one with traffic sets the tone.
    std::array palette{&anyIngredient(draws), &anyIngredient(draws), &anyIngredient(draws)};
    for (int tries = 0; tries < 8 && !hasTraffic(palette[0]->lane); ++tries) {
        palette[0] = &anyIngredient(draws);
    }

    Draft draft{newRest(draws)};
    for (int band = 0; std::ssize(draft) < count;) {
        const int room = std::max(count - static_cast<int>(draft.size()) - 1, 1);
        const int stretch = std::min(draws.within(1 + difficulty / 4, 2 + difficulty / 3), room);
        for (int left = room - stretch == 1 ? room : stretch; left > 0; ++band) {
            const Ingredient& ingredient = *palette[band == 0 ? 0 : draws.within(0, 2)];
            if (ingredientOf(draft.back().lane) == ingredient.name && std::ssize(draft) + 2 < count) {
                break;
            }
            const int lanes =
                std::min(left > 2 ? draws.within(2, left) : left, longestBandOf(ingredient.lane));
            const int pressure = pressureFor(difficulty) + draws.within(-1, 1);
            std::ranges::move(newBand(ingredient, lanes, pressure, draws), std::back_inserter(draft));
            left -= lanes;
        }
        if (std::ssize(draft) < count) {
            draft.push_back(newRest(draws));
        }
    }
    // So that the tone is not always set first.
    if (isRest(draft.back()) && draws.chance(50)) {
        std::ranges::reverse(draft);
    }
    return draft;
}

const Ingredient& Breeder::anyIngredient(Draws& draws) const {
    const auto add = [](int sum, const Ingredient& each) { return sum + weightOf(each); };
    int ticket = draws.within(1, std::accumulate(m_ingredients.begin(), m_ingredients.end(), 0, add));
    return *std::ranges::find_if(m_ingredients,
                                 [&](const Ingredient& each) { return (ticket -= weightOf(each)) <= 0; });
}

Draft Breeder::newBand(const Ingredient& ingredient, int count, int pressure, Draws& draws) const {
    Draft band;
    for (Lane& lane : composeBand(ingredient, count, m_site.width, draws)) {
        band.push_back({std::move(lane), pressure});
    }
    return band;
}

DraftLane Breeder::newRest(Draws& draws) const {
    const Columns start = Columns::only(m_site.rules.startColumnOf(m_site.width));
    return {composeRest(m_site.width, m_site.rules.sideHops ? Columns() : start, draws)};
}

Draft Breeder::vary(Draft draft, int changes, Draws& draws) const {
    for (int tries = changes * 12; changes > 0 && tries > 0; --tries) {
        std::optional<Draft> next = changed(draft, draws);
        if (next && restoreLocks(*next) && (isWellFormed(*next) || !isWellFormed(draft))) {
            draft = std::move(*next);
            --changes;
        }
    }
    return draft;
}

std::optional<Draft> Breeder::changed(Draft draft, Draws& draws) const {
    const int index = draws.within(std::min<std::int64_t>(1, std::ssize(draft) - 1), std::ssize(draft) - 1);
    const Lanes lanes = bandAround(draft, index);
    const Lanes after{lanes.end, lanes.end};
    Draft band(draft.begin() + lanes.begin, draft.begin() + lanes.end);
    const int pressure = draft[index].pressure;
    using enum Change;
    const Change change =
        draws.oneOf({Recompose, Recompose, Replace, Grow, Shrink, Turn, Press, Press, Split, Follow, Move});
    if (isRest(draft[index]) && change != Follow && change != Shrink) {
        return spliced(std::move(draft), {index, index + 1}, {newRest(draws)});
    }

    switch (change) {
    case Recompose:
    case Replace: {
        const auto same = std::ranges::find(m_ingredients, ingredientOf(band[0].lane), &Ingredient::name);
        const Ingredient& ingredient =
            change == Recompose && same != m_ingredients.end() ? *same : anyIngredient(draws);
        const int count =
            change == Recompose ? lanes.size() : std::min(lanes.size(), longestBandOf(ingredient.lane));
        return spliced(std::move(draft), lanes, newBand(ingredient, count, pressure, draws));
    }
    case Grow:
        if (lanes.size() >= longestBandOf(band[0].lane)) {
            return std::nullopt;
        }
        return spliced(std::move(draft), after, {{mirrored(band.back().lane, m_site.width), pressure}});
    case Shrink: {
        const bool isAlone = !isRest(draft[index]) && index > 0 && isRest(draft[index - 1]) &&
                             index + 1 < std::ssize(draft) && isRest(draft[index + 1]);
        return spliced(std::move(draft), {index, index + (isAlone ? 2 : 1)}, {});
    }
    case Turn:
        for (DraftLane& each : band) {
            each.lane = mirrored(std::move(each.lane), m_site.width);
        }
        std::ranges::reverse(band);
        return spliced(std::move(draft), lanes, band);
    case Press: {
        const double points = draws.oneOf({-3, -2, 2, 3});
        return spliced(std::move(draft), lanes, press(std::move(band), points, draws));
    }
    case Split:
        return spliced(std::move(draft), {index, index}, {newRest(draws)});
    case Follow: {
        const Ingredient& ingredient = anyIngredient(draws);
        Draft more = newBand(ingredient, draws.within(1, 2), pressure, draws);
        if (isRest(draft[index])) {
            more.push_back(newRest(draws));
        }
        return spliced(std::move(draft), after, more);
    }
    case Move:
        break;
    }
    std::optional<Draft> without = spliced(std::move(draft), lanes, {});
    const int place = without ? draws.within(1, std::max<std::int64_t>(std::ssize(*without) - 1, 1)) : 0;
    return without ? spliced(std::move(*without), {place, place}, band) : std::nullopt;
}

std::optional<Draft> Breeder::spliced(Draft draft, Lanes lanes, const Draft& instead) const {
    if (lanes.begin == 0 || (lanes.size() != std::ssize(instead) && lanes.begin <= m_lastPinned)) {
        return std::nullopt;
    }
    draft.insert(draft.erase(draft.begin() + lanes.begin, draft.begin() + lanes.end), instead.begin(),
                 instead.end());
    return draft;
}

bool Breeder::restoreLocks(Draft& draft) const {
    for (const int index : m_brief.lockedLanes) {
        draft[index] = {.lane = m_brief.like->lanes[index], .isNew = false};
    }
    return std::ranges::all_of(m_brief.lockedFields, [&](const LaneField& lock) {
        const Lane& original = m_brief.like->lanes[lock.lane];
        Lane& lane = draft[lock.lane].lane;
        lane = withSetting(std::move(lane), lock.part, lock.field,
                           original.part(lock.part).settings[lock.field]);
        return ingredientOf(lane) == ingredientOf(original) && lane.has(lock.part) &&
               lane.part(lock.part).preset == original.part(lock.part).preset;
    });
}

bool Breeder::isWellFormed(const Draft& draft) const {
    constexpr int longestWithoutRest = 6;
    const Draft model = m_brief.like ? draftOf(*m_brief.like) : Draft();
    const bool endsInRest = model.empty() ? draft.size() > 2 : isRest(model.back());
    return m_brief.lanes.contains(std::ssize(draft)) && (isRest(draft.back()) || !endsInRest) &&
           !std::ranges::all_of(draft, isRest) &&
           longestStretchOf(draft, true) <= std::max(longestStretchOf(model, true), 1) &&
           longestStretchOf(draft, false) <= std::max(longestStretchOf(model, false), longestWithoutRest);
}

Draft Breeder::press(Draft draft, double points, Draws& draws) {
    // A band takes a part of a notch by chance, and all its lanes alike.
    const auto hundredths = static_cast<std::int64_t>(points * 100);
    for (int index = 0; index < std::ssize(draft);) {
        const auto notches = static_cast<int>(floorDiv(hundredths + draws.within(0, 99), 100));
        for (const int end = bandAround(draft, index).end; index < end; ++index) {
            draft[index].pressure = std::clamp(draft[index].pressure + notches, -mostPressure, mostPressure);
        }
    }
    return draft;
}

Chunk Breeder::chunkOf(const Draft& draft) const {
    Chunk chunk{.tags = m_brief.tags, .extras = m_brief.like ? m_brief.like->extras : Extras()};
    if (m_site.width != defaultWidth) {
        chunk.statedWidth = m_site.width;
    }
    const std::vector<std::int64_t> keys = keysFor(draft, m_brief.lockedLanes);
    for (int index = 0; const auto& [plain, pressure, isNew] : draft) {
        const bool isLocked = m_brief.lockedLanes.contains(index);
        const FieldTest isHeld = [&](PartIndex at, Field field) {
            return isLocked || m_brief.lockedFields.contains({index, field, at});
        };
        Lane lane = pressed(plain, isLocked ? 0 : pressure, m_site.width, isHeld);
        for (const LaneRule& rule : m_site.laneRules | std::views::join) {
            leaveOpenTo(rule, lane, isHeld);
        }
        if (!isLocked && lane.kind() == LaneKind::Grass) {
            const bool isAtAnEnd = index == 0 || index + 1 == std::ssize(draft);
            lane.columns =
                lane.columns - padsBeside(draft, index) - (isAtAnEnd ? m_site.keptOpen : Columns());
            lane.rocks = lane.rocks & lane.columns;
        }
        lane.key = keys[index];
        chunk.lanes.push_back(std::move(lane));
        ++index;
    }
    return chunk;
}

int Breeder::leastDifference(const Chunk& chunk) const {
    int free = 0;
    for (int index = 0; index < chunk.laneCount(); ++index) {
        free += !m_brief.lockedLanes.contains(index) && !ingredientOf(chunk.lanes[index]).empty() ? 1 : 0;
    }
    const int perLane = !m_brief.like                  ? wholeLane * 3 / 5
                        : m_brief.lockedFields.empty() ? wholeLane * 2 / 5
                                                       : wholeLane / 4;
    return std::clamp(free * perLane, perLane, wholeLane * 3);
}

} // namespace lanesmith
