#include "app/playfield/spawn_models.h"

#include "app/playfield/object_models.h"

#include <QColor>

#include <numbers>

namespace lanesmith {
namespace {

struct NamedModel {
    std::string_view name;
    Shape shape;
    QRgb paint;
};

constexpr std::array namedModels{
    NamedModel{"bench", Shape::Bench, 0xffc98a4b}, NamedModel{"bush", Shape::Bush, 0xff4fb350},
    NamedModel{"crate", Shape::Crate, 0xffd9a35f}, NamedModel{"fence", Shape::Fence, 0xfff6f7fb},
    NamedModel{"hay", Shape::Hay, 0xfff5d35c},     NamedModel{"lamp", Shape::Lamp, 0xff3b4560},
    NamedModel{"rock", Shape::Rock, 0xffbfc3d4},   NamedModel{"signpost", Shape::Signpost, 0xffe8c48a},
};

constexpr std::array<QRgb, 4> blossoms{0xffff6f91, 0xffffffff, 0xffb48cff, 0xffffa63d};

QRgb colourOfName(const WorldObject& object) {
    Dice dice(object.variant);
    for (const char letter : object.name) {
        dice = dice.with(static_cast<unsigned char>(letter));
    }
    return QColor::fromHsv(static_cast<int>(dice.within({0, 359})), 160, 245).rgb();
}

/// Goes from 0 to 1 once every `period`, and out of step with other objects.
float cycleOf(const WorldObject& object, Moment now, Tick period) {
    const Tick phase = floorMod(now.tick + Tick(static_cast<std::int64_t>(object.id % 1000)), period);
    return static_cast<float>(Moment{phase, now.fraction}.ticksSince({}) /
                              static_cast<double>(period.count()));
}

float swing(float cycle) {
    return std::sin(2 * std::numbers::pi_v<float> * cycle);
}

void sketchPickup(Sketch& sketch, const WorldObject& object, Spot spot, Moment now) {
    const float cycle = cycleOf(object, now, Tick(600));
    if (object.kind == ObjectKind::Checkpoint) {
        sketch.addFilm(spot, 0.92, 0.92, 0xb0ffffff);
        sketch.addFilm(spot, 0.72, 0.72, 0xd0ff4f8b);
        sketch.add(Shape::Flag, spot, 0xffff4f8b, {1, 1, 1}, 18 * swing(2 * cycle));
        return;
    }
    const Spot afloat = spot.moved(0, 0, 0.16F + 0.06F * swing(2 * cycle));
    const float size = object.kind == ObjectKind::Coin && object.value > 1 ? 1.3F : 1;
    if (object.kind == ObjectKind::Coin) {
        // It rocks rather than spins, and so is never seen edge on.
        sketch.add(Shape::Coin, afloat, object.value > 1 ? 0xffffa41f : 0xffffd21f, {size, size, size},
                   13 + 50 * swing(cycle));
    } else {
        sketch.add(Shape::Gem, afloat, object.name == "gem" ? 0xff4fe3ff : colourOfName(object), {1, 1, 1},
                   360 * cycle);
    }
    sketch.addShadow(spot, 0.34 * size, 0.2 * size, 0.2);
}

void sketchButterfly(Sketch& sketch, const WorldObject& object, Spot spot, Moment now) {
    const float lap = cycleOf(object, now, Tick(1200));
    const float span = 0.65F + 0.35F * swing(cycleOf(object, now, Tick(60)));
    sketch.add(Shape::Butterfly,
               spot.moved(0.3 * swing(lap + 0.25F), 0.3 * swing(lap), 0.5F + 0.1F * swing(3 * lap)),
               blossoms[object.variant % blossoms.size()], {span, 1, 1}, 360 * lap);
}

} // namespace

void sketchSpawn(Sketch& sketch, const WorldObject& object, Spot spot, Moment now) {
    const float scale = static_cast<float>(object.scale) / wholeFraction;
    const bool prop = object.kind == ObjectKind::Prop;
    const auto width = prop ? static_cast<float>(inTiles(object.extent.size())) : scale;
    if (isPickup(object.kind)) {
        sketchPickup(sketch, object, spot, now);
    } else if (object.name == "butterfly") {
        sketchButterfly(sketch, object, spot, now);
    } else if (object.name == "flower") {
        sketch.add(Shape::Blossom, spot, blossoms[object.variant % blossoms.size()], {scale, scale, scale},
                   static_cast<float>(object.id % 90));
    } else if (object.name == "tree") {
        sketchTree(sketch, spot, object.variant % variantCount);
    } else {
        const auto* const known = std::ranges::find(namedModels, object.name, &NamedModel::name);
        const NamedModel model =
            known != namedModels.end()
                ? *known
                : NamedModel{{}, prop ? Shape::Crate : Shape::Bush, colourOfName(object)};
        const bool slender = model.shape == Shape::Lamp || model.shape == Shape::Signpost;
        sketch.add(model.shape, spot, model.paint, {slender ? scale : width, scale, scale});
        sketch.addShadow(spot, slender ? 0.2 : 0.7 * width, (slender ? 0.15 : 0.55) * scale, 0.5 * scale);
    }
}

} // namespace lanesmith
