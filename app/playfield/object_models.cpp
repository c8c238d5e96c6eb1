#include "app/playfield/built_in_model.h"

namespace lanesmith {
namespace {

constexpr float carLength = 1.5F;
constexpr float wagonLength = 2.75F;

/// Out of sight while it is off. What floats also bobs as it gives notice.
PosedObject asPulsed(const PosedObject& body) {
    const bool floats = body.object.role == Role::Bears;
    PosedObject pulsed = body.sunk(floats ? 0.3F : 1.1F);
    pulsed.centre.y += floats ? 0.02F * body.flutter : 0;
    return pulsed;
}

template <void (*sketchBody)(Sketch&, const PosedObject&)>
void sinking(Sketch& sketch, const PosedObject& body) {
    if (body.presence > 0) {
        sketchBody(sketch, asPulsed(body));
    }
}

float quarterTurnsOf(const PosedObject& body) {
    return static_cast<float>(90 * body.object.variant);
}

void sketchTree(Sketch& sketch, const PosedObject& body) {
    const int variant = body.object.variant % variantCount;
    const int sizeStep = variant / 2;
    const float height = 0.85F + 0.12F * static_cast<float>(sizeStep);
    sketch.add(variant % 2 == 0 ? Shape::RoundTree : Shape::PineTree, body.centre, body.paint,
               {1, height, 1});
    sketch.addShadow(body.centre.moved(0.1), 0.6, 0.68, height);
}

void sketchRock(Sketch& sketch, const PosedObject& body) {
    if (isSpawn(body.object.kind)) {
        return sketchProp(sketch, body, Shape::Rock);
    }
    sketch.add(Shape::Rock, body.centre, body.paint, {1, 1, 1}, quarterTurnsOf(body));
    sketch.addShadow(body.centre, 0.74, 0.7, 0.45);
}

void sketchPad(Sketch& sketch, const PosedObject& body) {
    sketch.add(Shape::Pad, body.centre, body.paint, {1, 1, 1}, quarterTurnsOf(body));
}

void sketchVehicle(Sketch& sketch, Shape shape, const PosedObject& body) {
    sketch.add(shape, body.centre, body.paint, {body.length / carLength, 1, 1}, body.turn());
    sketch.addShadow(body.centre, body.length, 0.8, 0.6);
}

void sketchCar(Sketch& sketch, const PosedObject& body) {
    sketchVehicle(sketch, body.object.variant % 3 == 1 ? Shape::Van : Shape::Car, body);
}

void sketchPoliceCar(Sketch& sketch, const PosedObject& body) {
    sketchVehicle(sketch, Shape::PoliceCar, body);
    for (const bool red : {true, false}) {
        const float size = red == isRedLit(body.now) ? 0.26F : 0.16F;
        sketch.add(Shape::Block, body.centre.moved(0, red ? 0.15 : -0.15, 0.63F),
                   red ? 0xffff2d3d : 0xff2d7bff, {size, size * 0.7F, 0.26F});
    }
}

void sketchTruck(Sketch& sketch, const PosedObject& body) {
    constexpr float cabAndGap = 0.78F;
    const float cargo = body.length - cabAndGap;
    const Spot cargoCentre = body.behindNose(cabAndGap + cargo / 2);
    sketch.add(Shape::TruckCab, body.behindNose(0.35F), body.paint, {1, 1, 1}, body.turn());
    sketch.add(Shape::Block, body.centre.moved(0, 0, 0.14F), 0xff2c303c, {body.length - 0.1F, 0.14F, 0.6F});
    sketch.add(Shape::Block, cargoCentre.moved(0, 0, 0.28F), 0xfff1f3f8, {cargo, 0.68F, 0.82F});
    sketch.add(Shape::Block, cargoCentre.moved(0, 0, 0.5F), body.paint, {cargo * 0.8F, 0.2F, 0.84F});
    for (const float back : {0.35F, body.length - 0.7F, body.length - 0.3F}) {
        sketch.add(Shape::Axle, body.behindNose(back));
    }
    sketch.addShadow(body.centre, body.length, 0.84, 0.95);
}

void sketchTrain(Sketch& sketch, const PosedObject& body) {
    constexpr QRgb engine = 0xffe8423f;
    const int count = std::max(1, qRound(body.length / wagonLength));
    const float each = body.length / static_cast<float>(count);
    for (int index = 0; index < count; ++index) {
        sketch.add(index == 0 ? Shape::Engine : Shape::Wagon,
                   body.behindNose(each * (static_cast<float>(index) + 0.5F)).moved(0, 0, 0.04F),
                   index == 0 ? engine : body.paint, {each / wagonLength, 1, 1}, body.turn());
    }
    sketch.addShadow(body.centre, body.length, 0.9, 0.9);
}

void sketchLog(Sketch& sketch, const PosedObject& body) {
    forEachTile(body, [&](Spot spot, float size, int seat, int) {
        // Two shades show the seats that a player snaps to.
        const bool even = seat % 2 == 0;
        sketch.add(Shape::Log, spot.moved(0, 0, -0.04F), even ? body.paint : shaded(body.paint, 0.92F),
                   {size, 1, 1}, even ? 0 : 180);
    });
    sketch.add(Shape::Block, body.centre, 0xffecc890, {body.length + 0.02F, 0.18F, 0.46F});
}

void sketchHazard(Sketch& sketch, const PosedObject& body) {
    forEachTile(body, [&](Spot spot, float size, int, int) {
        sketch.add(Shape::Block, spot, body.paint, {0.94F * size, 0.3F, 0.76F});
        sketch.add(Shape::Spikes, spot.moved(0, 0, 0.3F), body.paint, {size, 0.6F, 0.85F});
    });
}

void sketchBarrier(Sketch& sketch, const PosedObject& body) {
    sketch.add(Shape::Block, body.centre, body.paint, {0.9F, 0.6F, 0.6F});
    sketch.add(Shape::Block, body.centre.moved(0, 0, 0.32F), 0xffffe14d, {0.92F, 0.14F, 0.62F});
}

} // namespace

std::span<const BuiltInModel> objectModels() {
    using enum BuiltInModel::Pieces;
    static constexpr auto models = std::to_array<BuiltInModel>({
        {"tree", sinking<sketchTree>},
        {"rock", sinking<sketchRock>},
        {"pad", sinking<sketchPad>},
        {"car", sinking<sketchCar>, Stretched, carLength},
        {"truck", sinking<sketchTruck>, Stretched, 3},
        {"police_car", sinking<sketchPoliceCar>, Stretched, carLength},
        {"train", sinking<sketchTrain>, WithEnds, wagonLength},
        {"log", sinking<sketchLog>, Repeated},
        {"hazard", sinking<sketchHazard>, Repeated},
        {"barrier", sinking<sketchBarrier>},
    });
    return models;
}

} // namespace lanesmith
