#include "app/playfield/built_in_model.h"

#include <numbers>

namespace lanesmith {
namespace {

void sketchCoin(Sketch& sketch, const PosedObject& body) {
    const bool rich = body.object.value > 1;
    const float size = rich ? 1.3F : 1;
    const QRgb deeper = qRgb(qRed(body.paint), qGreen(body.paint) * 25 / 32, qBlue(body.paint));
    sketch.add(Shape::Coin, body.afloat(), rich ? deeper : body.paint, {size, size, size}, body.rocking());
    sketch.addShadow(body.centre, 0.34 * size, 0.2 * size, 0.2);
}

void sketchGem(Sketch& sketch, const PosedObject& body) {
    sketch.add(Shape::Gem, body.afloat(), body.paint, {1, 1, 1}, 360 * body.cycle(Tick(600)));
    sketch.addShadow(body.centre, 0.34, 0.2, 0.2);
}

void sketchGoal(Sketch& sketch, const PosedObject& body) {
    sketch.add(Shape::Block, body.centre, 0xffffffff, {0.92F, 0.03F, 0.92F});
    sketch.add(Shape::Block, body.centre, body.paint, {0.72F, 0.05F, 0.72F});
}

void sketchFlag(Sketch& sketch, const PosedObject& body) {
    sketch.addFilm(body.centre, 0.92, 0.92, 0xb0ffffff);
    sketch.addFilm(body.centre, 0.72, 0.72, body.paint & 0xd0ffffff);
    sketch.add(Shape::Flag, body.centre, body.paint, {1, 1, 1}, 18 * body.swing(Tick(300)));
}

void sketchButterfly(Sketch& sketch, const PosedObject& body) {
    const float lap = 2 * std::numbers::pi_v<float> * body.cycle(Tick(1200));
    sketch.add(
        Shape::Butterfly,
        body.centre.moved(0.3 * std::cos(lap), 0.3 * std::sin(lap), 0.5F + 0.1F * body.swing(Tick(400))),
        body.paint, {0.65F + 0.35F * body.swing(Tick(60)), 1, 1}, 360 * body.cycle(Tick(1200)));
}

void sketchFlower(Sketch& sketch, const PosedObject& body) {
    sketch.add(Shape::Blossom, body.centre, body.paint, QVector3D(1, 1, 1) * body.scale,
               static_cast<float>(body.object.id % 90));
}

void sketchWildFlowers(Sketch& sketch, const PosedObject& body) {
    sketch.add(Shape::Flowers, body.centre, body.paint, {1, 1, 1},
               static_cast<float>(90 * body.object.variant));
}

template <Shape shape>
void sketchBroad(Sketch& sketch, const PosedObject& body) {
    sketchProp(sketch, body, shape);
}

template <Shape shape>
void sketchSlender(Sketch& sketch, const PosedObject& body) {
    sketch.add(shape, body.centre, body.paint, QVector3D(1, 1, 1) * body.scale);
    sketch.addShadow(body.centre, 0.2, 0.15 * body.scale, 0.5 * body.scale);
}

} // namespace

void sketchProp(Sketch& sketch, const PosedObject& body, Shape shape) {
    sketch.add(shape, body.centre, body.paint, {body.length, body.scale, body.scale});
    sketch.addShadow(body.centre, 0.7 * body.length, 0.55 * body.scale, 0.5 * body.scale);
}

std::span<const BuiltInModel> spawnModels() {
    static constexpr auto models = std::to_array<BuiltInModel>({
        {"coin", sketchCoin},
        {"checkpoint", sketchFlag},
        {"goal", sketchGoal},
        {"bonus", sketchGem},
        {"gem", sketchGem},
        {"prop", sketchBroad<Shape::Crate>},
        {"scenery", sketchBroad<Shape::Bush>},
        {"bench", sketchBroad<Shape::Bench>},
        {"bush", sketchBroad<Shape::Bush>},
        {"butterfly", sketchButterfly},
        {"fence", sketchBroad<Shape::Fence>},
        {"flower", sketchFlower},
        {"hay", sketchBroad<Shape::Hay>},
        {"lamp", sketchSlender<Shape::Lamp>},
        {"signpost", sketchSlender<Shape::Signpost>},
        {"wild_flowers", sketchWildFlowers},
    });
    return models;
}

} // namespace lanesmith
