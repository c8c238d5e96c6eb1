#include "core/suggest/bands.h"

#include "core/edit/lane_edits.h"
#include "core/suggest/pressure.h"
#include "core/world/lane_values.h"

namespace lanesmith {
namespace {

/// How the lanes of a band differ from each other.
class Rhythm {
public:
    Rhythm(int count, bool mustAlternate, Draws& draws) : m_count(count) {
        using enum Heading;
        using enum Swell;
        m_heading = mustAlternate ? Alternate : draws.oneOf({Alternate, Alternate, Halves, Together});
        m_swell = m_heading == Together ? draws.oneOf({Rising, Falling})
                                        : draws.oneOf({Even, Rising, Falling, Arch, Zigzag});
        m_firstDirection = draws.within(0, 1);
        m_stagger = draws.oneOf({0, 3, 4, 6, 8, 9});
    }

    [[nodiscard]] Setting directionOf(int lane) const {
        const int turns = m_heading == Heading::Alternate ? lane
                          : m_heading == Heading::Halves  ? lane * 2 / m_count
                                                          : 0;
        return Setting::fixed((m_firstDirection + turns) % 2);
    }

    /// By how many steps the lane is faster than the slowest.
    [[nodiscard]] int stepsOf(int lane) const {
        const int fromFar = m_count - 1 - lane;
        return std::array{0, lane, fromFar, std::min(lane, fromFar),
                          lane % 2}[static_cast<std::size_t>(m_swell)];
    }

    [[nodiscard]] Setting phaseOf(int lane, std::int64_t period) const {
        return Setting::fixed(period * (lane * m_stagger % 12) / 12 / 10 * 10);
    }

private:
    enum class Heading { Alternate, Halves, Together };
    enum class Swell { Even, Rising, Falling, Arch, Zigzag };

    int m_count;
    Heading m_heading;
    Swell m_swell;
    int m_firstDirection;
    int m_stagger; ///< In twelfths of the period, from one lane to the next.
};

void fix(Part& part, Field field, std::int64_t value) {
    part = withSetting(part, field, Setting::fixed(value));
}

/// So many objects, and then a pause of so many intervals.
struct Burst {
    int cycle;
    int gap;

    void giveTo(Lane& lane) const {
        fix(lane, Field::Cycle, cycle);
        if (gap != (cycle == 1 ? 1 : 2)) {
            fix(lane, Field::Gap, std::int64_t{gap} * 1000);
        }
    }
};

void composeSpeeds(std::span<Lane> lanes, std::int64_t slowest, std::int64_t step, const Rhythm& rhythm) {
    for (int index = 0; Lane & lane : lanes) {
        fix(lane, Field::Speed, slowest + step * rhythm.stepsOf(index++));
    }
}

/// They share one interval, so that their periods meet again soon.
void composeRoads(std::span<Lane> lanes, const Rhythm& rhythm, Draws& draws) {
    const Speed slowest(draws.oneOf({2000, 2500, 3000, 3500, 4000}));
    composeSpeeds(lanes, slowest.count(), 500, rhythm);
    const Tick passing = ticksToCover(milliTiles(2100), slowest);
    const std::int64_t beat = roundish(Unit::Ticks, passing.count() + draws.oneOf({150, 210, 270}));

    const std::initializer_list<Burst> bursts{{1, 1}, {2, 2}, {3, 2}, {4, 2}, {3, 3}, {5, 2}};
    std::array<Burst, 2> takingTurns{draws.oneOf(bursts), draws.oneOf(bursts)};
    takingTurns[1] = takingTurns[draws.within(0, 1)];
    const int truckLane = draws.within(0, std::ssize(lanes) + 3);
    for (int index = 0; Lane & lane : lanes) {
        fix(lane, Field::Interval, beat);
        (index == truckLane ? Burst{1, 2} : takingTurns[index % 2]).giveTo(lane);
        if (index++ == truckLane) {
            fix(lane, Field::Length, draws.oneOf({2500, 3000}));
        }
    }
}

void composeRivers(std::span<Lane> lanes, const Rhythm& rhythm, Draws& draws) {
    const int slowest = draws.oneOf({1250, 1500, 1750, 2000});
    composeSpeeds(lanes, slowest, draws.oneOf({250, 500}), rhythm);
    const std::array lengths{draws.oneOf({3000, 4000}), draws.oneOf({2000, 3000, 4000})};
    const int cycle = draws.oneOf({1, 1, 3, 4});
    for (int index = 0; Lane & lane : lanes) {
        fix(lane, Field::Cycle, cycle);
        fix(lane, Field::Length, lengths[index++ % 2]);
    }
}

void composeAlike(std::span<Lane> lanes, Field field, std::int64_t value) {
    for (Lane& lane : lanes) {
        fix(lane, field, value);
    }
}

/// A lane type brings its own values, and a built-in kind has only wide ranges.
void composeKind(std::span<Lane> lanes, const Rhythm& rhythm, Draws& draws) {
    switch (lanes.front().kind()) {
    case LaneKind::Road:
        composeRoads(lanes, rhythm, draws);
        break;
    case LaneKind::River:
        composeRivers(lanes, rhythm, draws);
        break;
    case LaneKind::Police:
        composeSpeeds(lanes, draws.oneOf({7000, 8000, 9000}), 1000, rhythm);
        composeAlike(lanes, Field::Interval, draws.oneOf({750, 900, 1200}));
        break;
    case LaneKind::Rail:
        composeAlike(lanes, Field::Period, draws.oneOf({1200, 1500, 1800}));
        break;
    case LaneKind::Belt:
        composeSpeeds(lanes, draws.oneOf({1000, 1500, 2000}), 500, rhythm);
        break;
    case LaneKind::Grass:
    case LaneKind::Pond:
        break;
    }
}

/// Fixes all that the seed would decide. `share` says where in each range, in quarters.
void settle(Lane& lane, int index, int share, const Rhythm& rhythm) {
    lane.forEachPart([&](PartIndex at) {
        Part& part = lane.part(at);
        const auto isPhase = [&](Field field) {
            return field == part.preset->phase || field == Field::PulseOffset;
        };
        for (const FieldSpec& spec : fieldsOf(part)) {
            const auto [mode, range] = part.effective(spec);
            if (mode == Setting::Mode::Ranged && !isPhase(spec.field)) {
                const int quarters = std::min(share + rhythm.stepsOf(index), 4);
                fix(part, spec.field,
                    range.clamp(roundish(spec.unit, range.min + (range.max - range.min) * quarters / 4)));
            } else if (mode == Setting::Mode::Random && spec.field == Field::Direction) {
                part.settings[spec.field] = rhythm.directionOf(index);
            }
        }
        const LaneValues values = valuesOf(lane, at, 0);
        for (const FieldSpec& spec : fieldsOf(part)) {
            if (isPhase(spec.field) && part.effective(spec).isRolled()) {
                const std::int64_t period = isOfPulse(spec.field) ? values[Field::PulsePeriod]
                                                                  : periodOf(*part.preset, values).count();
                part = withSetting(part, spec.field, rhythm.phaseOf(index, period));
            }
        }
    });
}

Columns withMirrorImage(Columns columns, int width) {
    Columns both = columns & Columns::upTo(width);
    Columns(both).forEach([&](int column) { both.set(width - 1 - column); });
    return both;
}

Columns runOf(int first, int count) {
    return Columns::upTo(std::max(first + count, 0)) - Columns::upTo(std::max(first, 0));
}

/// Every `pitch`th column, counted from the middle one less `shift`.
Columns combOf(int pitch, int shift, int width) {
    Columns comb;
    for (int column = width / 2 + shift % pitch; column < width; column += pitch) {
        comb.set(column);
    }
    return withMirrorImage(comb, width);
}

/// Each stretch of pads overlaps one of the next lane, so there are no dead ends.
Columns padsOf(int lane, int motif, int width) {
    const int middle = width / 2;
    const int bend = lane % 2;
    const std::array motifs{runOf(middle - 1 - bend, 3 + 2 * bend), runOf(middle - 2 + lane, 3),
                            withMirrorImage(runOf(middle + 1 + bend, 2), width),
                            combOf(2, 0, width) & innerColumns(width)};
    return motifs[motif % motifs.size()] & Columns::upTo(width);
}

/// Gives a place to what stands and has none.
void place(Lane& lane, int index, int motif, int width) {
    for (int number = 0; number < lane.layerCount(); ++number) {
        Layer& layer = lane.layer(number);
        if (!layer.preset->stands() || layer.preset->look == ObjectKind::Tree || !layer.columns.empty() ||
            layer.settings[Field::RolledCount].range.max > 0) {
            continue;
        }
        if (layer.preset->role == Role::Bears) {
            layer.columns = padsOf(index, motif, width);
        } else {
            // What switches can be waited for, and what does not must be walked round.
            layer.columns = layer.pulses && motif > 0 ? Columns::upTo(width) : combOf(3, 0, width);
        }
    }
}

} // namespace

std::vector<Lane> composeBand(const Ingredient& ingredient, int count, int width, Draws& draws) {
    std::vector<Lane> lanes(count, fitted(ingredient.lane, width));
    // Two that drift the same way carry the player off the field.
    const Rhythm rhythm(count, ingredient.lane.preset->ground != Ground::Land, draws);
    if (ingredient.lane.type.empty()) {
        composeKind(lanes, rhythm, draws);
    }
    const int share = draws.within(0, 3);
    const int motif = draws.within(0, 3);
    for (int index = 0; Lane & lane : lanes) {
        settle(lane, index, share, rhythm);
        place(lane, index++, motif, width);
    }
    return lanes;
}

int longestBandOf(const Lane& lane) {
    const Preset& preset = *lane.preset;
    if (preset.motion != Motion::Bursts) {
        return preset.kind == LaneKind::Rail ? 3 : 2;
    }
    return preset.ground == Ground::Land ? 5 : 3;
}

Columns innerColumns(int width) {
    constexpr int narrowestWithEdges = 7;
    return width < narrowestWithEdges ? Columns::upTo(width) : runOf(1, width - 2);
}

Lane composeRest(int width, Columns keptOpen, Draws& draws) {
    const int middle = width / 2;
    const int side = draws.within(1, std::max(middle - 1, 1));
    const Columns pair = withMirrorImage(Columns::only(middle + side), width);
    const Columns hedge = runOf(middle - 1, 3);
    const Columns slope = runOf(draws.chance(50) ? 0 : width - middle, middle);
    const Columns inside =
        width < 7 ? Columns()
                  : draws.oneOf({Columns(), Columns(), pair, pair, combOf(3, 0, width), hedge, slope});

    Lane lane;
    lane.columns = ((Columns::upTo(width) - innerColumns(width)) | inside) - keptOpen;
    if (draws.chance(35)) {
        lane.rocks = lane.columns & innerColumns(width);
    }
    return lane;
}

} // namespace lanesmith
