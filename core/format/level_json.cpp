#include "core/format/level_json.h"

#include "core/format/record.h"

namespace lanesmith {
namespace {

struct Duration {
    std::int64_t most;

    [[nodiscard]] Tick read(const ValueReader& value) const {
        return Tick(value.number(Unit::Ticks, {1, most}));
    }
    [[nodiscard]] static Json write(Tick ticks) { return ticks.count(); }
};

struct Slots {
    [[nodiscard]] static Columns read(const ValueReader& list) {
        Columns columns;
        for (const ValueReader& item : list.items("goal", limits::maxGoals)) {
            const auto column = static_cast<int>(item.number(Unit::Count, {0, limits::maxWidth - 1}));
            if (columns.contains(column)) {
                item.refuse("a column that no other goal has", Severity::Error);
            }
            columns.set(column, true);
        }
        return columns;
    }
    [[nodiscard]] static Json write(Columns columns) {
        Json list = Json::array();
        columns.forEach([&](int column) { list.push_back(column); });
        return list;
    }
};

/// In a file they may stand in any order.
struct ParTimes : codec::List<Duration> {
    ParTimes() : List{"par time", limits::maxParTimes, {limits::maxParTime}} {}

    [[nodiscard]] std::vector<Tick> read(const ValueReader& value) const {
        std::vector<Tick> times = List::read(value);
        std::ranges::sort(times, std::greater());
        return times;
    }
};

void levelKeys(codec::Keys<Level>& key) {
    using namespace codec;
    key("order", &Level::order, Number<>{{0, limits::maxListed}});
    key("seed", &Level::seed, Number<Seed>{{0, limits::maxLevelSeed}});
    key("goals", &Level::goals, Slots());
    key("lives", &Level::lives, Number<>{{1, limits::maxLives}});
    key("restart", &Level::restart, Keyword<Restart>{restartNames});
    key("time_limit", &Level::timeLimit, Duration{limits::maxTimeLimit});
    key("par", &Level::par, ParTimes());
}

} // namespace

Level LevelCodec::read(const ValueReader& value) {
    return codec::Record{levelKeys}.read(value);
}

Json LevelCodec::write(const Level& level) {
    return codec::Record{levelKeys}.write(level);
}

} // namespace lanesmith
