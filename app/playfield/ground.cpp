#include "app/playfield/ground.h"

#include "app/playfield/fitting.h"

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

bool isTakenBy(std::span<const WorldObject> objects, Row row, int column) {
    return std::ranges::any_of(objects, [&](const WorldObject& object) {
        return object.row == row && object.extent.overlaps({oneTile * column, oneTile * (column + 1)});
    });
}

void collectMeadow(const Strip& strip, std::size_t taken, std::vector<WorldObject>& objects) {
    // What moves along the row comes and goes through a clearing.
    const bool wooded = std::ranges::none_of(strip.lane.layers, &RolledLayer::moves);
    for (int column = strip.columns.begin; column < strip.columns.end; ++column) {
        const Dice dice = strip.diceAt(column);
        const std::int64_t percent = dice.within({0, 99});
        const int outside = std::max(-column, column - strip.width + 1);
        const bool tree = wooded && outside > 0 && percent < (outside == 1 ? 55 : 26) &&
                          !isTakenBy(std::span(objects).first(taken), strip.row, column);
        if (tree || percent >= 95) {
            objects.push_back({.kind = ObjectKind::Scenery,
                               .variant = static_cast<int>(dice.with(0).within({0, variantCount - 1})),
                               .row = strip.row,
                               .extent = {oneTile * column, oneTile * (column + 1)},
                               .name = tree ? "tree" : "wild_flowers"});
        }
    }
}

constexpr float slabThickness = 0.32F;

/// What runs the length of a lane without a model from a file.
void sketchSlab(Sketch& sketch, LaneKind kind, Spot middle, float length, QRgb paint) {
    sketch.add(Shape::Block, middle.moved(0, 0, -slabThickness),
               kind == LaneKind::Belt ? shaded(paint, 0.41F) : paint, {length, slabThickness, 1});
    if (kind == LaneKind::Rail) {
        for (const double side : {-0.26, 0.26}) {
            sketch.add(Shape::Block, middle.moved(0, side, 0.05F), 0xffc3c8d9, {length, 0.06F, 0.07F});
        }
    }
}

/// What lies on each tile of it. On a belt, that is one of the tiles that a player snaps to.
void sketchPlate(Sketch& sketch, LaneKind kind, Spot spot, const Appearance& appearance, float turn) {
    if (appearance.file != nullptr) {
        QMatrix4x4 pose;
        pose.rotate(turn, 0, 1, 0);
        sketch.add(*appearance.file, spot, pose * groundPieceOf(appearance).transform, appearance.paint);
    } else if (kind == LaneKind::Rail) {
        sketch.add(Shape::Sleepers, spot);
    } else if (kind == LaneKind::Belt) {
        sketch.add(Shape::Block, spot, appearance.paint, {0.94F, 0.012F, 0.8F});
        sketch.add(Shape::Chevron, spot.moved(0, 0, 0.012F), 0xffe3e7f2, {1, 1, 1}, turn);
    }
}

/// Gives whether it is the built-in one.
bool sketchSurface(Sketch& sketch, const Strip& strip, const Stage& stage) {
    const LaneKind kind = strip.lane.kind;
    const LoadedTheme& theme = stage.themeAt(strip.row);
    const auto stripe = static_cast<int>(floorMod(strip.row, Row{variantCount}));
    Appearance appearance = theme.appearanceOf(nameOf(kind), stripe);
    const bool builtIn = appearance.file == nullptr;
    if (!builtIn) {
        // It closes the gaps that the models leave.
        sketch.add(Shape::Block, strip.middle().moved(0, 0, -2 * slabThickness), 0xff262a35,
                   {strip.length(), slabThickness, 1});
    } else {
        if (kind == LaneKind::Belt) {
            const Stream& world = stage.stream();
            appearance.paint =
                theme.paintOfThing(world.thingAt(strip.row, {}), world.plan()->settings.catalogue)
                    .value_or(appearance.paint);
        }
        const bool darker = kind == LaneKind::Grass && stripe % 2 != 0;
        sketchSlab(sketch, kind, strip.middle(), strip.length(),
                   shaded(appearance.paint, darker ? 0.95F : 1));
    }

    const bool runs = kind == LaneKind::Belt;
    const Moment now = stage.now();
    const double edge =
        runs ? inTiles(strip.lane.tileEdgeAt(now.tick)) + inTiles(strip.lane.drift) * now.fraction : 0;
    for (int column = strip.columns.begin - 1; column < strip.columns.end; ++column) {
        // A belt's tiles move from column to column, and must not change as they do.
        const auto variant = static_cast<int>(strip.diceAt(column).with(1).within({0, variantCount - 1}));
        sketchPlate(sketch, kind, strip.at(column + edge + 0.5),
                    builtIn || runs ? appearance : theme.appearanceOf(nameOf(kind), variant),
                    runs && strip.lane.drift < Distance(0) ? 180 : 0);
    }
    return builtIn;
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

void sketchSignals(Sketch& sketch, const Strip& strip, Moment now) {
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

void sketchBeltEdges(Sketch& sketch, const Strip& strip) {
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

void sketchGround(Sketch& sketch, const Stage& stage, RowSpan rows, Span<int> columns) {
    const Terrain& terrain = stage.terrain();
    for (Row row = rows.begin; row < rows.end; ++row) {
        const Strip strip{terrain[row], row, columns, terrain.width()};
        const bool builtIn = sketchSurface(sketch, strip, stage);
        if (isPaved(strip.lane.kind) && builtIn) {
            sketchRoad(sketch, strip, terrain);
        } else if (strip.lane.kind == LaneKind::Rail) {
            sketchSignals(sketch, strip, stage.now());
        } else if (strip.lane.kind == LaneKind::Belt) {
            sketchBeltEdges(sketch, strip);
        } else if (strip.lane.ground == Ground::Water) {
            sketchRipples(sketch, strip, stage.now());
            sketchWhiteWater(sketch, strip, stage.now());
        }
    }
}

void sketchTile(Sketch& sketch, LaneKind kind, const Appearance& appearance) {
    if (appearance.file == nullptr) {
        sketchSlab(sketch, kind, {}, 1, appearance.paint);
    }
    sketchPlate(sketch, kind, {}, appearance, 0);
}

void collectWildGrowth(const Terrain& terrain, RowSpan rows, Span<int> columns,
                       std::vector<WorldObject>& objects) {
    const std::size_t taken = objects.size();
    for (Row row = rows.begin; row < rows.end; ++row) {
        if (terrain[row].kind == LaneKind::Grass) {
            collectMeadow({terrain[row], row, columns, terrain.width()}, taken, objects);
        }
    }
}

} // namespace lanesmith
