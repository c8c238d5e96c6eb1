#include "core/suggest/likeness.h"

#include "core/suggest/ingredients.h"
#include "core/world/lane_values.h"

#include <numeric>
#include <utility>

namespace lanesmith {
namespace {

constexpr int wholeRest = wholeLane / 3;

/// What a player would notice of a lane.
struct Impression {
    std::string ingredient;
    std::vector<std::int64_t> amounts;
    std::optional<std::int64_t> direction; ///< Unless it is rolled.
    Columns columns;

    [[nodiscard]] int worth() const { return ingredient.empty() ? wholeRest : wholeLane; }
};

Impression impressionOf(const Lane& lane) {
    Impression impression{ingredientOf(lane)};
    for (int index = 0; index < lane.layerCount(); ++index) {
        Layer layer = lane.layer(index);
        for (const FieldSpec& spec : fieldsOf(layer)) {
            if (const auto [mode, range] = layer.effective(spec); mode == Setting::Mode::Ranged) {
                layer.settings[spec.field] = Setting::fixed(std::midpoint(range.min, range.max));
            }
        }
        const LaneValues values = rollValues(layer, Dice(0));
        for (const Field field : {Field::Speed, layer.preset->spacing, Field::Length, Field::PulsePeriod}) {
            impression.amounts.push_back(values[field]);
        }
        // One more in a long burst is hardly seen.
        impression.amounts.push_back(values[Field::Cycle] + 6);
        impression.columns = impression.columns | layer.columns;
        if (const Setting& direction = layer.settings[Field::Direction]; direction.hasNumbers()) {
            impression.direction = direction.range.min;
        }
    }
    return impression;
}

std::vector<Impression> impressionsOf(const Chunk& chunk) {
    std::vector<Impression> impressions;
    std::ranges::transform(chunk.lanes, std::back_inserter(impressions), impressionOf);
    return impressions;
}

Impression inAMirror(Impression impression, int width) {
    std::exchange(impression.columns, {}).forEach([&](int column) {
        impression.columns.set(std::max(width - 1 - column, 0));
    });
    if (impression.direction) {
        impression.direction = 1 - *impression.direction;
    }
    return impression;
}

int differenceOf(const Impression& one, const Impression& other) {
    if (one.ingredient != other.ingredient || one.amounts.size() != other.amounts.size()) {
        return wholeLane;
    }
    const int moved = Columns{one.columns.bits ^ other.columns.bits}.size();
    std::int64_t difference = one.worth() * moved / 8;
    for (std::size_t index = 0; index < one.amounts.size(); ++index) {
        const auto [less, more] = std::minmax(one.amounts[index], other.amounts[index]);
        difference += more > 0 ? (more - less) * wholeLane * 2 / more : 0;
    }
    if (one.direction && other.direction && one.direction != other.direction) {
        difference += wholeLane / 4;
    }
    return static_cast<int>(std::min<std::int64_t>(difference, one.worth()));
}

bool isWithin(const std::vector<Impression>& one, const std::vector<Impression>& other, int difference) {
    std::vector<int> costs{0};
    for (const Impression& lane : other) {
        costs.push_back(costs.back() + lane.worth());
    }
    for (const Impression& lane : one) {
        int diagonal = std::exchange(costs[0], costs[0] + lane.worth());
        for (std::size_t index = 1; index < costs.size(); ++index) {
            const int replaced =
                diagonal < difference ? diagonal + differenceOf(lane, other[index - 1]) : difference;
            diagonal = std::exchange(costs[index], std::min({replaced, costs[index] + lane.worth(),
                                                             costs[index - 1] + other[index - 1].worth()}));
        }
        if (std::ranges::min(costs) >= difference) {
            return false;
        }
    }
    return costs.back() < difference;
}

} // namespace

bool isNearCopy(const Chunk& one, const Chunk& other, int difference) {
    if (one.width() != other.width() ||
        std::abs(one.laneCount() - other.laneCount()) * wholeRest >= difference) {
        return false;
    }
    const std::vector<Impression> first = impressionsOf(one);
    std::vector<Impression> second = impressionsOf(other);
    if (isWithin(first, second, difference)) {
        return true;
    }
    for (Impression& lane : second) {
        lane = inAMirror(std::move(lane), other.width());
    }
    return isWithin(first, second, difference);
}

} // namespace lanesmith
