#include "app/playfield/ground.h"

#include "app/playfield/object_models.h"
#include "app/playfield/thing_models.h"

namespace lanesmith {
namespace {

/// One row, and the part of it that is in view.
struct Strip {
    const RolledLane& lane;
    Row row;
    Span<int> columns;
    int width;

    [[nodiscard]] Spot at(double x) const { return {x, static_cast<double>(row), surfaceHeight(lane.kind)}; }
    [[nodiscard]] Spot middle() const { return at((columns.begin + columns.end) / 2.0); }
    [[nodiscard]] float length() const { return static_cast<float>(columns.size()); }
    [[nodiscard]] Dice diceAt(std::int64_t column) const { return Dice(row).with(column); }
};

bool isPaved(LaneKind kind) {
    return kind == LaneKind::Road || kind == LaneKind::Police;
}

QRgb surfaceColour(const Strip& strip) {
    switch (strip.lane.kind) {
    case LaneKind::Grass:
        return strip.row % 2 == 0 ? 0xffa9dd5e : 0xff9dd455;
    case LaneKind::Rail:
        return 0xff858093;
    case LaneKind::River:
        return 0xff4fc0f5;
    case LaneKind::Pond:
        return 0xff4ccbd9;
    case LaneKind::Belt:
        return 0xff262a35;
    case LaneKind::Road:
    case LaneKind::Police:
        break;
    }
    return 0xff555b6e;
}

bool isTakenBy(std::span<const WorldObject> objects, Row row, int column) {
    return std::ranges::any_of(objects, [&](const WorldObject& object) {
        return object.row == row && object.extent.overlaps({oneTile * column, oneTile * (column + 1)});
    });
}

void sketchMeadow(Sketch& sketch, const Strip& strip, std::span<const WorldObject> objects) {
    constexpr std::array<QRgb, 3> petals{0xffffe066, 0xffff9ec4, 0xffffffff};
    // What moves along the row comes and goes through a clearing.
    const bool wooded = std::ranges::none_of(strip.lane.layers, &RolledLayer::moves);
    for (int column = strip.columns.begin; column < strip.columns.end; ++column) {
        const Dice dice = strip.diceAt(column);
        const std::int64_t percent = dice.within({0, 99});
        const auto variant = static_cast<int>(dice.with(0).within({0, variantCount - 1}));
        const int outside = std::max(-column, column - strip.width + 1);
        if (wooded && outside > 0 && percent < (outside == 1 ? 55 : 26) &&
            !isTakenBy(objects, strip.row, column)) {
            sketchTree(sketch, strip.at(column + 0.5), variant);
        } else if (percent >= 95) {
            sketch.add(Shape::Flowers, strip.at(column + 0.5), petals[variant % petals.size()], {1, 1, 1},
                       static_cast<float>(90 * variant));
        }
    }
}

void sketchRoad(Sketch& sketch, const Strip& strip, const Terrain& terrain) {
    constexpr QRgb marking = 0xffc9cedd;
    if (isPaved(terrain[strip.row + 1].kind)) {
        for (int column = strip.columns.begin & ~1; column < strip.columns.end; column += 2) {
            sketch.add(Shape::Block, strip.at(column + 0.5).moved(0, 0.5), marking, {0.9F, 0.01F, 0.08F});
        }
    }
    for (const int side : {-1, 1}) {
        if (!isPaved(terrain[strip.row + side].kind)) {
            sketch.add(Shape::Block, strip.middle().moved(0, side * 0.45), 0xff7a8197,
                       {strip.length(), 0.03F, 0.1F});
        }
    }
}

/// Red alone is lost on some eyes, so the lane also gets edges of hazard tape.
void sketchWarning(Sketch& sketch, const Strip& strip) {
    sketch.addFilm(strip.middle(), strip.length(), 1, 0x70ff2a2a);
    for (const double side : {-0.42, 0.42}) {
        sketch.add(Shape::Block, strip.middle().moved(0, side), 0xff20222b, {strip.length(), 0.09F, 0.15F});
        for (int column = strip.columns.begin; column < strip.columns.end; ++column) {
            sketch.add(Shape::Block, strip.at(column + 0.5).moved(0, side), 0xffffe14d, {0.55F, 0.1F, 0.16F});
        }
    }
}

void sketchRail(Sketch& sketch, const Strip& strip, Moment now) {
    for (int column = strip.columns.begin; column < strip.columns.end; ++column) {
        sketch.add(Shape::Sleepers, strip.at(column + 0.5));
    }
    for (const double side : {-0.26, 0.26}) {
        sketch.add(Shape::Block, strip.middle().moved(0, side, 0.05F), 0xffc3c8d9,
                   {strip.length(), 0.06F, 0.07F});
    }

    const bool warning = strip.lane.light.isOnAt(now.tick);
    const bool leftLamp = floorMod(now.tick, Tick(80)) < Tick(40);
    for (const int column : {1, strip.width - 1}) {
        const Spot post = strip.at(column).moved(0, -0.48);
        sketch.add(Shape::Signal, post);
        for (const bool left : {true, false}) {
            const bool bright = warning && left == leftLamp;
            const float size = bright ? 0.3F : 0.2F;
            const QRgb dim = warning ? 0xffff3b3b : 0xff59303a;
            sketch.add(Shape::Block, post.moved(left ? -0.16 : 0.16, 0, 0.97F - size / 2),
                       bright ? 0xffffe9c4 : dim, {size, size, size});
        }
    }
    if (warning) {
        sketchWarning(sketch, strip);
    }
}

/// Each plate is one of the tiles that a player snaps to.
void sketchBelt(Sketch& sketch, const Strip& strip, Moment now, QRgb paint) {
    const double edge = inTiles(strip.lane.tileEdgeAt(now.tick)) + inTiles(strip.lane.drift) * now.fraction;
    for (int column = strip.columns.begin - 1; column < strip.columns.end; ++column) {
        const Spot plate = strip.at(column + edge + 0.5);
        sketch.add(Shape::Block, plate, paint, {0.94F, 0.012F, 0.8F});
        sketch.add(Shape::Chevron, plate.moved(0, 0, 0.012F), 0xffe3e7f2, {1, 1, 1},
                   strip.lane.drift > Distance(0) ? 0 : 180);
    }
    for (const double side : {-0.45, 0.45}) {
        sketch.add(Shape::Block, strip.middle().moved(0, side), 0xffaab2c2, {strip.length(), 0.05F, 0.08F});
    }
    // Where it carries its rider off the field.
    const Spot end = strip.at(strip.lane.drift > Distance(0) ? strip.width + 0.06 : -0.06);
    sketch.add(Shape::Block, end, 0xffff5a52, {0.12F, 0.07F, 0.98F});
}

void sketchRipples(Sketch& sketch, const Strip& strip, Moment now) {
    constexpr int spacing = 2;
    constexpr Tick repeat{300'000'000}; // Keeps the product below within a double's precision.
    const double flow =
        inTiles(strip.lane.drift) / 2 * Moment{floorMod(now.tick, repeat), now.fraction}.ticksSince({});
    const auto first = static_cast<std::int64_t>(std::floor((strip.columns.begin - flow) / spacing));
    for (std::int64_t ripple = first; ripple <= first + strip.columns.size() / spacing; ++ripple) {
        const Dice dice = strip.diceAt(ripple);
        const double across =
            static_cast<double>(ripple * spacing * 100 + dice.within({0, 120})) / 100 + flow;
        const double along = static_cast<double>(dice.with(0).within({-36, 36})) / 100;
        sketch.addFilm(strip.at(across).moved(0, along), 0.5, 0.07, 0x66ffffff);
    }
}

/// Marks where a river carries its rider off the field.
void sketchWhiteWater(Sketch& sketch, const Strip& strip, Moment now) {
    if (!strip.lane.carries()) {
        return;
    }
    const double edge = strip.lane.own.direction == Direction::Right ? strip.width + 0.15 : -0.15;
    const Dice dice = strip.diceAt(floorDiv(now.tick.count(), 36));
    for (const int nth : {-1, 0, 1}) {
        const float size = static_cast<float>(dice.with(nth).within({18, 32})) / 100;
        sketch.add(Shape::Block, strip.at(edge).moved(0, nth * 0.32), 0xffffffff, {size, size / 2, size});
    }
}

} // namespace

void sketchGround(Sketch& sketch, const Stream& world, RowSpan rows, Span<int> columns, Moment now,
                  std::span<const WorldObject> objects) {
    constexpr float thickness = 0.32F;
    const Terrain& terrain = world.terrain();
    for (Row row = rows.begin; row < rows.end; ++row) {
        const Strip strip{terrain[row], row, columns, terrain.width()};
        sketch.add(Shape::Block, strip.middle().moved(0, 0, -thickness), surfaceColour(strip),
                   {strip.length(), thickness, 1});
        if (strip.lane.kind == LaneKind::Grass) {
            sketchMeadow(sketch, strip, objects);
        } else if (isPaved(strip.lane.kind)) {
            sketchRoad(sketch, strip, terrain);
        } else if (strip.lane.kind == LaneKind::Rail) {
            sketchRail(sketch, strip, now);
        } else if (strip.lane.kind == LaneKind::Belt) {
            const ThingLook look = lookOfThing(world.thingAt(row, {}), world.plan()->settings.catalogue);
            sketchBelt(sketch, strip, now, look.paint.value_or(0xff5d6680));
        } else {
            sketchRipples(sketch, strip, now);
            sketchWhiteWater(sketch, strip, now);
        }
    }
}

} // namespace lanesmith
