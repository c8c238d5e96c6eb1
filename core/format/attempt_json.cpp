#include "core/format/attempt_json.h"

#include "core/format/record.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <limits>

namespace lanesmith {
namespace {

constexpr std::size_t hashDigits = 16;
constexpr std::size_t finishedEnding = deathNames.size();
constexpr std::size_t stoppedEnding = finishedEnding + 1;

constexpr auto endingNames = [] {
    std::array<std::string_view, stoppedEnding + 1> names;
    std::ranges::copy(deathNames, names.begin());
    names[finishedEnding] = "finished";
    names[stoppedEnding] = "stopped";
    return names;
}();

std::optional<std::uint64_t> fromDigits(std::string_view text, int base) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::string hashText(std::uint64_t hash) {
    std::array<char, hashDigits> digits{};
    const std::string text(digits.data(),
                           std::to_chars(digits.data(), digits.data() + hashDigits, hash, 16).ptr);
    return std::string(hashDigits - text.size(), '0') + text;
}

std::uint64_t readHash(const ValueReader& value) {
    const std::string text = value.text();
    const std::optional<std::uint64_t> hash = fromDigits(text, 16);
    if (!hash || text.size() != hashDigits) {
        value.refuse("16 hexadecimal digits");
    }
    return *hash;
}

std::optional<Seed> seedFromText(std::string_view text) {
    return fromDigits(text, 10);
}

Tick readTickWithin(const ValueReader& value, Tick first, Tick last) {
    return Tick(value.number(Unit::Count, {first.count(), last.count()}));
}

std::vector<ValueReader> readTuple(const ValueReader& value, std::size_t size, std::string_view names) {
    if (!value.json().is_array() || value.json().size() != size) {
        value.refuse("a list of " + std::string(names));
    }
    return value.items("value", size);
}

std::string_view endingOf(const Outcome& outcome) {
    if (outcome.death) {
        return endingNames[static_cast<std::size_t>(*outcome.death)];
    }
    return endingNames[outcome.finished ? finishedEnding : stoppedEnding];
}

Json outcomeJson(const Outcome& outcome) {
    Json json{{"ending", endingOf(outcome)},
              {"tick", outcome.tick.count()},
              {"score", outcome.score},
              {"coins", outcome.coins},
              {"checkpoints", outcome.checkpoints},
              {"state_hash", hashText(outcome.stateHash)}};
    if (outcome.goals > 0) {
        json["goals"] = outcome.goals;
    }
    if (!outcome.killer.empty()) {
        json["thing"] = outcome.killer;
    }
    return json;
}

Outcome readOutcome(const ValueReader& value, Tick firstTick) {
    ObjectReader object = value.object();
    const auto count = [&](std::string_view key, std::int64_t most) {
        return object.required(key).number(Unit::Count, {0, most});
    };
    const ValueReader endingName = object.required("ending");
    const std::size_t ending = endingName.keyword(endingNames);
    endingName.needFormat(ending >= static_cast<std::size_t>(Death::Hazard) && ending < finishedEnding ? 2
                                                                                                       : 1);
    const std::optional<ValueReader> goals = object.optional("goals", 2);
    const std::optional<ValueReader> killer = object.optional("thing", 2);
    const Outcome outcome{
        .tick =
            readTickWithin(object.required("tick"), firstTick - oneTick, firstTick + limits::maxReplayTicks),
        .death = ending < finishedEnding ? std::optional(static_cast<Death>(ending)) : std::nullopt,
        .finished = ending == finishedEnding,
        .score = count("score", limits::maxReplayHops),
        .coins = count("coins", limits::maxTick),
        .checkpoints = static_cast<int>(count("checkpoints", std::numeric_limits<int>::max())),
        .stateHash = readHash(object.required("state_hash")),
        .killer = killer ? codec::Name::read(*killer) : "",
        .goals = goals ? codec::Number<>{{0, limits::maxGoals}}.read(*goals) : 0};
    std::ignore = object.rest();
    return outcome;
}

} // namespace lanesmith
