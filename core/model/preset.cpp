#include "core/model/preset.h"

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

constexpr FieldSpec periodField{
    Field::Period, "period", "Period", Unit::Ticks, intervalLimits, {300, 6000}, Setting::fixed(1800),
    "The time after which the pattern repeats."};
constexpr FieldSpec phaseField{
    Field::Phase, "phase", "Tick", Unit::Ticks, {0, limits::maxInterval - 1}, {0, 1799}, Setting::fixed(0),
    "When in the pattern's period it comes."};
constexpr FieldSpec rolledCountField{
    Field::RolledCount, "rolled_count", "Rolled tiles", Unit::Count, {0, limits::maxWidth}, {0, 8},
    Setting::fixed(0), "How many more stand at rolled columns, beside those that are painted."};

constexpr std::array pulseFields{
    FieldSpec{Field::PulsePeriod, "pulse.period", "Pulse period", Unit::Ticks, intervalLimits, {150, 3000},
              Setting::fixed(900), "The time after which it switches on again."},
    FieldSpec{Field::PulseOn, "pulse.on", "On for", Unit::Ticks, {0, limits::maxInterval}, {0, 3000},
              Setting::automatic(), "How long it is on. While off, it neither kills, bears nor blocks. Auto is half the period."},
    FieldSpec{Field::PulseOffset, "pulse.offset", "Pulse offset", Unit::Ticks, tickLimits, {0, 3000},
              Setting::random(), "How far into its period the pulse is at tick 0."},
    FieldSpec{Field::PulseWarn, "pulse.warn", "Notice", Unit::Ticks, {0, limits::maxInterval}, {0, 600},
              Setting::fixed(180), "How long before it turns dangerous it shows that it will."},
};

template <std::size_t Size>
constexpr auto pulsing(const std::array<FieldSpec, Size>& fields) {
    std::array<FieldSpec, Size + pulseFields.size()> all{};
    std::ranges::copy(pulseFields, std::ranges::copy(fields, all.begin()).out);
    return all;
}

constexpr auto roadFields = pulsing(std::array{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {500, 10'000},
              Setting::ranged(1500, 4250), "How fast they go."},
    cycleField, intervalField, gapField, offsetField,
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {800, 5000},
              Setting::fixed(1500), "The length of each. On a road, from 2.2 tiles on it is a truck."},
});

constexpr auto policeFields = pulsing(std::array{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {3000, 25'000},
              Setting::ranged(7500, 15'000), "How fast the cars drive. A range is rolled for each car."},
    FieldSpec{Field::Interval, "interval", "Interval", Unit::Ticks, intervalLimits, {300, 6000},
              Setting::ranged(1200, 5100), "The time from one car to the next."},
    offsetField,
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {800, 3000},
              Setting::fixed(1050), "The length of each car."},
});

constexpr auto railFields = pulsing(std::array{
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
});

constexpr auto riverFields = pulsing(std::array{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {300, 6000},
              Setting::ranged(1200, 3000), "How fast the logs drift."},
    cycleField, intervalField, gapField, offsetField,
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {1000, 8000},
              Setting::ranged(2000, 3000), "The length of each log. A range with whole ends rolls whole tiles.", 1000},
});

constexpr std::array beltFields{
    directionField,
    FieldSpec{Field::Speed, "speed", "Speed", Unit::TilesPerSecond, speedLimits, {300, 6000},
              Setting::fixed(1500), "How fast the belt runs."},
    offsetField,
};

constexpr auto riderFields = pulsing(std::array{
    FieldSpec{Field::From, "from", "From the nose", Unit::Tiles, {0, lengthLimits.max}, {0, 6000},
              Setting::fixed(0), "How far behind the nose of what it rides it begins."},
    FieldSpec{Field::Length, "length", "Length", Unit::Tiles, lengthLimits, {200, 5000},
              Setting::fixed(1000), "Its own length, as far as what it rides reaches."},
});

constexpr std::array grassFields{rolledCountField};
constexpr auto standingFields = pulsing(grassFields);
constexpr auto roadPatternFields = pulsing(std::array{directionField, roadFields[1], periodField, offsetField});
constexpr auto riverPatternFields = pulsing(std::array{directionField, riverFields[1], periodField, offsetField});
constexpr auto vehicleFields = pulsing(std::array{phaseField, roadFields[6]});
constexpr auto logFields = pulsing(std::array{phaseField, riverFields[6]});

constexpr Preset oneVehicle{.motion = Motion::OfPattern, .fields = vehicleFields, .phase = Field::Phase};
constexpr Preset oneLog{.role = Role::Bears, .motion = Motion::OfPattern, .fields = logFields, .phase = Field::Phase};

constexpr Preset patternOf(const Preset& bursts, std::span<const FieldSpec> fields, const Preset& object) {
    Preset pattern = bursts;
    pattern.motion = Motion::Pattern;
    pattern.fields = fields;
    pattern.spacing = Field::Period;
    pattern.respaced = &bursts;
    pattern.eachObject = &object;
    return pattern;
}

extern const Preset roadPattern;
extern const Preset riverPattern;
extern const Preset layerPattern;

constexpr std::array<Preset, allLaneKinds.size()> lanePresets{{
    {.kind = LaneKind::Grass, .role = Role::Blocks, .fields = grassFields, .look = ObjectKind::Tree,
     .columnsKey = "blocked"},
    {.kind = LaneKind::Road, .motion = Motion::Bursts, .fields = roadFields, .look = ObjectKind::Car,
     .death = Death::Car, .respaced = &roadPattern},
    {.kind = LaneKind::Police, .motion = Motion::Singly, .fields = policeFields, .look = ObjectKind::PoliceCar,
     .death = Death::Police, .speedPerObject = true},
    {.kind = LaneKind::Rail, .motion = Motion::Singly, .fields = railFields, .look = ObjectKind::Train,
     .death = Death::Train, .spacing = Field::Period, .phase = Field::Counter},
    {.kind = LaneKind::River, .ground = Ground::Water, .role = Role::Bears, .motion = Motion::Bursts,
     .fields = riverFields, .look = ObjectKind::Log, .respaced = &riverPattern},
    {.kind = LaneKind::Pond, .ground = Ground::Water, .role = Role::Bears, .fields = standingFields,
     .look = ObjectKind::Pad, .columnsKey = "pads"},
    {.kind = LaneKind::Belt, .ground = Ground::Belt, .role = Role::Bears, .motion = Motion::Surface,
     .fields = beltFields},
}};

} // namespace

constexpr Preset layers::moving{.motion = Motion::Bursts, .fields = roadFields, .respaced = &layerPattern};
constexpr Preset layers::riding{.motion = Motion::Rides, .fields = riderFields};
constexpr Preset layers::standing{.fields = standingFields, .columnsKey = "columns"};
constexpr Preset layers::blocking{.role = Role::Blocks, .fields = standingFields, .look = ObjectKind::Barrier,
                                  .columnsKey = "columns"};
// clang-format on

namespace {

constexpr const Preset& road = lanePresets[static_cast<std::size_t>(LaneKind::Road)];
constexpr const Preset& river = lanePresets[static_cast<std::size_t>(LaneKind::River)];
constexpr Preset roadPattern = patternOf(road, roadPatternFields, oneVehicle);
constexpr Preset riverPattern = patternOf(river, riverPatternFields, oneLog);
constexpr Preset layerPattern = patternOf(layers::moving, roadPatternFields, oneVehicle);

} // namespace

const Preset& presetOf(LaneKind kind) {
    return lanePresets[static_cast<std::size_t>(kind)];
}

const FieldSpec& generalSpec(Field field) {
    using Specs = std::span<const FieldSpec>;
    for (const Specs fields :
         {Specs(roadFields), Specs(railFields), Specs(grassFields), Specs(riderFields)}) {
        if (const FieldSpec* spec = findField(fields, field)) {
            return *spec;
        }
    }
    return phaseField;
}

} // namespace lanesmith
