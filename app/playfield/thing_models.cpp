#include "app/playfield/built_in_model.h"

namespace lanesmith {
namespace {

constexpr QRgb darkSteel = 0xff3b4252;
constexpr float underWater = 0.42F;

/// A turtle as it shows through the water, with a bubble or two over it.
void sketchDivedTurtle(Sketch& sketch, const PosedObject& body, Spot spot, float size) {
    const float depth = 1 - body.presence;
    const QRgb shade = qRgba(0x0c, 0x3c, 0x58, qRound(70 * depth));
    const auto ahead = [&](double tiles) { return spot.moved(body.heading * size * tiles); };
    sketch.addFilm(ahead(-0.06), 0.54 * size, 0.44, shade);
    sketch.addFilm(ahead(0.3), 0.18 * size, 0.18, shade);
    for (const double side : {-1, 1}) {
        sketch.addFilm(ahead(0.12).moved(0, side * 0.31), 0.15 * size, 0.18, shade);
        sketch.addFilm(ahead(-0.26).moved(0, side * 0.28), 0.11 * size, 0.12, shade);
        const double bubble = 0.07 + 0.05 * std::sin(spot.x * 7 + side);
        sketch.addFilm(ahead(0.3 + side * 0.08).moved(0, side * 0.14), bubble, bubble,
                       qRgba(255, 255, 255, qRound(200 * depth)));
    }
}

void sketchTurtles(Sketch& sketch, const PosedObject& body) {
    if (body.presence < 1) {
        forEachTile(body,
                    [&](Spot spot, float size, int, int) { sketchDivedTurtle(sketch, body, spot, size); });
    }
    forEachTile(body.sunk(underWater), [&](Spot spot, float size, int index, int) {
        const float bob = body.notice.value_or(0) * -0.08F + body.flutter * (index % 2 == 0 ? 0.03F : -0.03F);
        sketch.add(Shape::Turtle, spot.moved(0, 0, bob - 0.04F), body.paint, {size, 1, 1}, body.turn());
    });
}

void sketchCrocodile(Sketch& sketch, const PosedObject& body) {
    forEachTile(body.sunk(underWater), [&](Spot spot, float size, int index, int count) {
        const Shape rear = index + 1 == count ? Shape::CrocodileTail : Shape::CrocodileBack;
        sketch.add(index == 0 ? Shape::CrocodileHead : rear, spot.moved(0, 0, -0.02F), body.paint,
                   {size, 1, 1}, body.turn());
    });
}

void sketchJaws(Sketch& sketch, const PosedObject& body) {
    if (const float open = body.rise(); open > 0) {
        sketch.add(Shape::Jaw, body.centre.moved(0, 0, -0.04F), body.paint, {body.length, open, 1},
                   body.turn());
    }
}

void sketchSinkingPad(Sketch& sketch, const PosedObject& body) {
    const float size = 1 - 0.35F * body.notice.value_or(1 - body.presence);
    forEachTile(body.sunk(0.16F), [&](Spot spot, float, int, int) {
        sketch.add(Shape::Pad, spot, body.paint, {size, 1, size}, 9 * body.flutter);
    });
}

void sketchSnake(Sketch& sketch, const PosedObject& whole) {
    const PosedObject body = whole.sunk(0.7F);
    constexpr float link = 0.2F;
    for (int index = 0; index < qRound((body.length - 0.3F) / link); ++index) {
        const Spot spot = body.behindNose(0.4F + link * static_cast<float>(index));
        const float girth = 0.28F - 0.14F * link * static_cast<float>(index) / body.length;
        // Each link follows the winding track of the one before.
        sketch.add(Shape::Block, spot.moved(0, 0.16 * std::sin(spot.x * 4.5)),
                   index % 3 == 1 ? 0xffffe14d : body.paint, {link + 0.04F, girth * 0.75F, girth});
    }
    const Spot head = body.behindNose(0.2F);
    sketch.add(Shape::SnakeHead, head.moved(0, 0.16 * std::sin(head.x * 4.5)), body.paint, {1, 1, 1},
               body.turn());
}

void sketchOtter(Sketch& sketch, const PosedObject& body) {
    const auto bob = static_cast<float>(0.04 * std::sin(body.centre.x * 5));
    sketch.add(Shape::Otter, body.sunk(0.75F).centre.moved(0, 0, bob - 0.08F), body.paint,
               {body.length, 1.2F, 1.2F}, body.turn());
}

/// What stands over water needs a footing down to it.
void sketchFooting(Sketch& sketch, Spot spot, float width, float depth) {
    sketch.add(Shape::Block, spot.moved(0, 0, -0.25F), darkSteel, {width, 0.275F, depth});
}

void sketchSpikes(Sketch& sketch, const PosedObject& body) {
    forEachTile(body, [&](Spot spot, float size, int, int) {
        sketchFooting(sketch, spot, 0.88F * size, 0.88F);
        sketch.add(Shape::Spikes, spot, body.paint, {size, std::max(body.rise(), 0.07F), 1});
    });
}

void sketchGate(Sketch& sketch, const PosedObject& body) {
    forEachTile(body, [&](Spot spot, float size, int, int) {
        sketchFooting(sketch, spot, size, 0.2F);
        // Open, it is a striped sill with nothing standing, since a row of posts would read as a fence.
        sketch.add(Shape::GateBars, spot, body.paint, {size, std::max(body.rise(), 0.05F), 1});
    });
}

void sketchBollard(Sketch& sketch, const PosedObject& body) {
    forEachTile(body, [&](Spot spot, float, int, int) {
        sketchFooting(sketch, spot, 0.56F, 0.56F);
        sketch.add(Shape::Bollard, spot, body.paint, {1, std::max(body.rise(), 0.05F), 1});
        sketch.addShadow(spot, 0.44, 0.44, 0.7 * body.presence);
    });
}

void sketchCrates(Sketch& sketch, const PosedObject& body) {
    if (isSpawn(body.object.kind)) {
        return sketchProp(sketch, body, Shape::Crate);
    }
    forEachTile(body.sunk(1.1F), [&](Spot spot, float size, int, int) {
        sketch.add(Shape::Crate, spot, body.paint, {1.5F * size, 1.3F, 1.35F});
    });
}

} // namespace

std::span<const BuiltInModel> thingModels() {
    using enum BuiltInModel::Pieces;
    static constexpr auto models = std::to_array<BuiltInModel>({
        {"turtles", sketchTurtles, Repeated, 1, true},
        {"crocodile", sketchCrocodile, WithEnds},
        {"jaws", sketchJaws},
        {"sinking pad", sketchSinkingPad, Repeated},
        {"snake", sketchSnake, Stretched, 2},
        {"otter", sketchOtter},
        {"spikes", sketchSpikes, Repeated},
        {"gate", sketchGate, Repeated, 1, true},
        {"bollard", sketchBollard, Repeated},
        {"crate", sketchCrates, Repeated},
    });
    return models;
}

} // namespace lanesmith
