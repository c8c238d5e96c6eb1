#include "core/model/field.h"

#include "core/model/decimal.h"
#include "core/model/limits.h"

namespace lanesmith {
namespace {

constexpr Range speedLimits{50, 200'000};
constexpr Range lengthLimits{1, 256'000};
constexpr Range intervalLimits{1, limits::maxInterval};
constexpr Range tickLimits{-limits::maxTick, limits::maxTick};

// clang-format off
constexpr FieldSpec directionField{
    Field::Direction, "direction", "Direction", Unit::Direction, {0, 1}, {0, 1}, Setting::random(),
    "Which way the lane moves, as the player sees it."};
constexpr FieldSpec cycleField{
    Field::Cycle, "cycle", "Cycle", Unit::Count, {1, limits::maxCycle}, {1, 8}, Setting::ranged(1, 4),
    "How many come in one burst."};
constexpr FieldSpec intervalField{
    Field::Interval, "interval", "Interval", Unit::Ticks, intervalLimits, {60, 1800}, Setting::automatic(),
    "The time from one to the next within a burst. Auto follows the speed and the length."};
constexpr FieldSpec gapField{
    Field::Gap, "gap", "Gap", Unit::Intervals, {1, 100'000}, {1000, 6000}, Setting::automatic(),
    "The pause after a burst, in intervals. Auto is 1 for a cycle of 1, and otherwise 2."};
constexpr FieldSpec offsetField{
    Field::Offset, "offset", "Offset", Unit::Ticks, tickLimits, {0, 5100}, Setting::random(),
    "How far into its period the lane is at tick 0. A higher offset brings everything sooner."};

constexpr std::array roadFields{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {500, 10'000},
              Setting::ranged(1500, 4250), "How fast the cars drive."},
    cycleField, intervalField, gapField, offsetField,
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {800, 5000},
              Setting::fixed(1500), "The length of each vehicle. From 2.2 tiles on it is a truck."},
};

constexpr std::array policeFields{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {3000, 25'000},
              Setting::ranged(7500, 15'000), "How fast the cars drive. A range is rolled for each car."},
    FieldSpec{Field::Interval, "interval", "Interval", Unit::Ticks, intervalLimits, {300, 6000},
              Setting::ranged(1200, 5100), "The time from one car to the next."},
    offsetField,
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {800, 3000},
              Setting::fixed(1050), "The length of each car."},
};

constexpr std::array railFields{
    directionField,
    FieldSpec{Field::Period, "period", "Period", Unit::Ticks, intervalLimits, {600, 6000},
              Setting::fixed(2000), "The time from one train to the next."},
    FieldSpec{Field::Counter, "counter", "Counter", Unit::Ticks, tickLimits, {0, 2000},
              Setting::ranged(1, 1499), "Where the count stands at tick 0. A train comes when it reaches the period."},
    FieldSpec{Field::WarnOn, "warn_on", "Light on", Unit::Ticks, {0, limits::maxInterval - 1}, {0, 2000},
              Setting::automatic(), "The count at which the red light comes on. Auto is 300 before the period."},
    FieldSpec{Field::WarnOff, "warn_off", "Light off", Unit::Ticks, intervalLimits, {1, 2000},
              Setting::automatic(), "The count at which the red light goes off. Auto is 100 before the period."},
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {5000, 60'000},
              Setting::fixed(30'000), "How fast the train runs."},
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {3000, 40'000},
              Setting::fixed(13'750), "The length of the whole train."},
};

constexpr std::array riverFields{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {300, 6000},
              Setting::ranged(1200, 3000), "How fast the logs drift."},
    cycleField, intervalField, gapField, offsetField,
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, {1000, lengthLimits.max}, {1000, 8000},
              Setting::ranged(2000, 3000), "The length of each log, in whole tiles.", 1000},
};

constexpr FieldSpec patternPeriodField{
    Field::Period, "period", "Period", Unit::Ticks, intervalLimits, {300, 6000}, Setting::fixed(1800),
    "The time after which the pattern repeats."};
constexpr std::array roadPatternFields{directionField, roadFields[1], patternPeriodField, offsetField};
constexpr std::array riverPatternFields{directionField, riverFields[1], patternPeriodField, offsetField};
// clang-format on

template <typename Value>
const FieldSpec* findBy(LaneKind kind, Value FieldSpec::* member, Value value) {
    const auto fields = fieldsOf(kind);
    const auto found = std::ranges::find(fields, value, member);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace

std::string valueText(Unit unit, std::int64_t value) {
    if (unit == Unit::Direction) {
        return std::string(directionNames.at(value));
    }
    return inThousandths(unit) ? thousandthsText(value) : std::to_string(value);
}

std::string outOfRangeText(std::string_view key, Unit unit, std::int64_t value, Range limits) {
    return std::string(key) + " is " + valueText(unit, value) + ", and must be from " +
           valueText(unit, limits.min) + " to " + valueText(unit, limits.max);
}

std::span<const FieldSpec> fieldsOf(LaneKind kind) {
    switch (kind) {
    case LaneKind::Road:
        return roadFields;
    case LaneKind::Police:
        return policeFields;
    case LaneKind::Rail:
        return railFields;
    case LaneKind::River:
        return riverFields;
    case LaneKind::Grass:
    case LaneKind::Pond:
        break;
    }
    return {};
}

std::span<const FieldSpec> patternFieldsOf(LaneKind kind) {
    return kind == LaneKind::River ? riverPatternFields : roadPatternFields;
}

const FieldSpec* findField(LaneKind kind, Field field) {
    return findBy(kind, &FieldSpec::field, field);
}

const FieldSpec* findField(LaneKind kind, std::string_view key) {
    return findBy(kind, &FieldSpec::key, key);
}

const FieldSpec& generalSpec(Field field) {
    const FieldSpec* spec = findField(LaneKind::Road, field);
    return spec != nullptr ? *spec : *findField(LaneKind::Rail, field);
}

} // namespace lanesmith
