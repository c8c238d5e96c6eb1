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

constexpr std::array<std::string_view, 3> scrollStateNames{"waiting", "moving", "removed"};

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

Json startJson(const Start& start) {
    Json json{{"tick", start.tick.count()},
              {"row", start.row},
              {"scroll", scrollStateNames[static_cast<std::size_t>(start.scroll)]}};
    if (start.column) {
        json["column"] = *start.column;
    }
    return json;
}

Start readStart(const ValueReader& value, int width) {
    ObjectReader object = value.object();
    Start start{
        .tick = readTickWithin(object.required("tick"), Tick(-limits::maxTick), Tick(limits::maxTick)),
        .row = object.required("row").number(Unit::Count, {-1, limits::maxStartRow}),
        .scroll = static_cast<ScrollLine::State>(object.required("scroll").keyword(scrollStateNames))};
    if (const auto column = object.optional("column")) {
        start.column = column->number(Unit::Count, {0, width - 1});
    }
    std::ignore = object.rest();
    return start;
}

Route readHops(const ValueReader& list, Tick first, Tick last) {
    Route hops;
    for (const ValueReader& item : list.items("hop", limits::maxReplayHops)) {
        const std::vector<ValueReader> pair = readTuple(item, 2, "a tick and a direction");
        try {
            hops.push_back({readTickWithin(pair[0], first, last), allHops[pair[1].keyword(hopNames)]});
        } catch (ReadError& error) {
            error.place = "hop " + std::to_string(hops.size());
            throw;
        }
        first = hops.back().tick + oneTick;
    }
    return hops;
}

Json interventionJson(const Intervention& made) {
    using Kind = Intervention::Kind;
    Json json{{"tick", made.tick.count()}, {"do", interventionNames[static_cast<std::size_t>(made.kind)]}};
    if (made.kind == Kind::Shield || made.kind == Kind::AddScore) {
        json[made.kind == Kind::Shield ? "ticks" : "points"] = made.amount;
    } else if (made.kind == Kind::Move || made.kind == Kind::Collect) {
        json["row"] = made.row;
        json["column"] = made.column;
    }
    if (made.kind == Kind::Collect) {
        json["id"] = hashText(made.pickup);
    }
    return json;
}

Intervention readIntervention(const ValueReader& value, Tick first, Tick last) {
    using Kind = Intervention::Kind;
    ObjectReader object = value.object();
    const auto number = [&](std::string_view key, Range range) {
        return object.required(key).number(Unit::Count, range);
    };
    Intervention made{.kind = static_cast<Kind>(object.required("do").keyword(interventionNames)),
                      .tick = readTickWithin(object.required("tick"), first, last)};
    if (made.kind == Kind::Shield) {
        made.amount = number("ticks", {0, limits::maxShieldTicks});
    } else if (made.kind == Kind::AddScore) {
        made.amount = number("points", {-limits::maxPoints, limits::maxPoints});
    } else if (made.kind == Kind::Move || made.kind == Kind::Collect) {
        made.row = number("row", {-1, limits::maxTick});
        made.column = static_cast<int>(number("column", limits::columnsAround));
    }
    if (made.kind == Kind::Collect) {
        made.pickup = readHash(object.required("id"));
    }
    std::ignore = object.rest();
    return made;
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
        .score = count("score", value.format() < 2 ? limits::maxReplayHops : limits::maxTick),
        .coins = count("coins", limits::maxTick),
        .checkpoints = static_cast<int>(count("checkpoints", std::numeric_limits<int>::max())),
        .stateHash = readHash(object.required("state_hash")),
        .killer = killer ? codec::Name::read(*killer) : "",
        .goals = goals ? codec::Number<>{{0, limits::maxGoals}}.read(*goals) : 0};
    std::ignore = object.rest();
    return outcome;
}

void addAttempt(const Attempt& attempt, Json& json) {
    json["seed"] = std::to_string(attempt.seed);
    if (attempt.start) {
        json["start"] = startJson(*attempt.start);
    }
    if (attempt.rewound) {
        json["rewound"] = true;
    }
    json["outcome"] = outcomeJson(attempt.outcome);
    Json& hops = json["hops"] = Json::array();
    for (const auto& [tick, hop] : attempt.hops) {
        hops.push_back(Json::array({tick.count(), nameOf(hop)}));
    }
    for (const Intervention& made : attempt.interventions) {
        json["interventions"].push_back(interventionJson(made));
    }
}

Attempt readAttempt(ObjectReader& object, int width) {
    Attempt attempt;
    const ValueReader seed = object.required("seed");
    if (const std::optional<Seed> number = seedFromText(seed.text())) {
        attempt.seed = *number;
    } else {
        seed.refuse("a whole number from 0 to 18446744073709551615");
    }
    if (const auto start = object.optional("start")) {
        attempt.start = readStart(*start, width);
    }
    if (const auto rewound = object.optional("rewound")) {
        attempt.rewound = rewound->boolean();
    }
    attempt.outcome = readOutcome(object.required("outcome"), attempt.firstTick());
    attempt.hops = readHops(object.required("hops"), attempt.firstTick(), attempt.outcome.tick);
    if (const auto list = object.optional("interventions", 2)) {
        Tick first = attempt.firstTick() - oneTick;
        for (const ValueReader& item : list->items("intervention", limits::maxInterventions)) {
            first =
                attempt.interventions.emplace_back(readIntervention(item, first, attempt.outcome.tick)).tick;
        }
    }
    return attempt;
}

} // namespace lanesmith
