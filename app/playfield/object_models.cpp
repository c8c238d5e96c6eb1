#include "app/playfield/object_models.h"

#include "app/playfield/ground.h"
#include "app/playfield/spawn_models.h"
#include "app/playfield/thing_models.h"

namespace lanesmith {
namespace {

constexpr std::array<QRgb, variantCount> carPaints{0xffff5a52, 0xffffc933, 0xff3d9bff, 0xffa874ff,
                                                   0xff2fd1a5, 0xffff7eb6, 0xffff9440, 0xff5fd4f5};

void sketchCar(Sketch& sketch, Shape shape, const PosedObject& body) {
    constexpr float modelLength = 1.5F;
    sketch.add(shape, body.centre, body.paint, {body.length / modelLength, 1, 1}, body.turn());
    sketch.addShadow(body.centre, body.length, 0.8, 0.6);
}

void sketchPoliceCar(Sketch& sketch, const PosedObject& body, Moment now) {
    sketchCar(sketch, Shape::PoliceCar, body);
    const bool redLit = floorMod(now.tick, Tick(60)) < Tick(30);
    for (const bool red : {true, false}) {
        const float size = red == redLit ? 0.26F : 0.16F;
        sketch.add(Shape::Block, body.centre.moved(0, red ? 0.15 : -0.15, 0.63F),
                   red ? 0xffff2d3d : 0xff2d7bff, {size, size * 0.7F, 0.26F});
    }
    sketch.addFilm(body.centre, body.length + 0.8, 0.96, redLit ? 0x40ff2d3d : 0x502d7bff);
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
    constexpr float modelLength = 2.75F;
    const int count = std::max(1, qRound(body.length / modelLength));
    const float each = body.length / static_cast<float>(count);
    for (int index = 0; index < count; ++index) {
        sketch.add(index == 0 ? Shape::Engine : Shape::Wagon,
                   body.behindNose(each * (static_cast<float>(index) + 0.5F)).moved(0, 0, 0.04F),
                   index == 0 ? 0xffe8423f : 0xff3f6fe0, {each / modelLength, 1, 1}, body.turn());
    }
    sketch.addShadow(body.centre, body.length, 0.9, 0.9);
}

void sketchLog(Sketch& sketch, const PosedObject& body, std::optional<QRgb> paint) {
    const int seats = std::max(1, qRound(body.length));
    const float each = body.length / static_cast<float>(seats);
    for (int seat = 0; seat < seats; ++seat) {
        // Two shades show the seats that a player snaps to.
        const bool even = seat % 2 == 0;
        sketch.add(Shape::Log, body.behindNose(each * (static_cast<float>(seat) + 0.5F)).moved(0, 0, -0.04F),
                   paint.value_or(even ? 0xffab7148 : 0xff9f6740), {each, 1, 1}, even ? 0 : 180);
    }
    sketch.add(Shape::Block, body.centre, 0xffecc890, {body.length + 0.02F, 0.18F, 0.46F});
}

/// Whatever the model: a wake round what floats, a shade where something is off, and a flashing frame while
/// it gives notice.
void sketchState(Sketch& sketch, const WorldObject& object, const PosedObject& body, float surface,
                 bool shaded) {
    const Spot ground{body.centre.x, body.centre.row, surface};
    if (shaded && body.presence < 1) {
        sketch.addFilm(ground, body.length - 0.14, 0.66,
                       qRgba(0x10, 0x2c, 0x58, qRound(64 * (1 - body.presence))));
    }
    if (object.role == Role::Bears && object.velocity != Speed(0)) {
        sketch.addFilm(ground, body.length + 0.2, 0.88, qRgba(255, 255, 255, qRound(0x59 * body.presence)));
    }
    if (body.notice) {
        const QRgb colour = body.flutter > 0 ? 0xffffe14d : 0xffff3b3b;
        for (const double side : {-0.46, 0.46}) {
            sketch.add(Shape::Block, body.centre.moved(0, side), colour, {body.length, 0.05F, 0.08F});
        }
    }
}

void sketchByKind(Sketch& sketch, const WorldObject& object, PosedObject body, std::optional<QRgb> paint,
                  Moment now) {
    const auto quarterTurns = static_cast<float>(90 * object.variant);
    body.paint = paint.value_or(carPaints[object.variant % carPaints.size()]);
    body.centre.y += object.role == Role::Bears ? 0.02F * body.flutter : 0;
    const PosedObject sunk = body.sunk(object.role == Role::Bears ? 0.3F : 1.1F);
    switch (object.kind) {
    case ObjectKind::Tree:
        return sketchTree(sketch, body.centre, object.variant);
    case ObjectKind::Rock:
        sketch.add(Shape::Rock, body.centre, paint.value_or(0xffbfc3d4), {1, 1, 1}, quarterTurns);
        return sketch.addShadow(body.centre, 0.74, 0.7, 0.45);
    case ObjectKind::Pad:
        return sketch.add(Shape::Pad, sunk.centre, paint.value_or(0xff2fa457), {1, 1, 1}, quarterTurns);
    case ObjectKind::Car:
        return sketchCar(sketch, object.variant % 3 == 1 ? Shape::Van : Shape::Car, sunk);
    case ObjectKind::Truck:
        return sketchTruck(sketch, sunk);
    case ObjectKind::PoliceCar:
        return sketchPoliceCar(sketch, sunk, now);
    case ObjectKind::Train:
        return sketchTrain(sketch, sunk);
    case ObjectKind::Log:
        return sketchLog(sketch, sunk, paint);
    case ObjectKind::Hazard:
        body.paint = paint.value_or(0xffe8423f);
        return sketchHazard(sketch, body);
    case ObjectKind::Barrier:
        body.paint = paint.value_or(0xff8e97ad);
        return sketchBarrier(sketch, body);
    case ObjectKind::Coin:
    case ObjectKind::Checkpoint:
    case ObjectKind::Bonus:
    case ObjectKind::Prop:
    case ObjectKind::Scenery:
        break;
    }
}

} // namespace

void sketchTree(Sketch& sketch, Spot spot, int variant) {
    constexpr std::array<QRgb, 4> leaves{0xff5cb947, 0xff2f9e5b, 0xff7cc63f, 0xff3aa86b};
    const int sizeStep = variant / 2;
    const float height = 0.85F + 0.12F * static_cast<float>(sizeStep);
    sketch.add(variant % 2 == 0 ? Shape::RoundTree : Shape::PineTree, spot, leaves[variant % leaves.size()],
               {1, height, 1});
    sketch.addShadow(spot.moved(0.1), 0.6, 0.68, height);
}

void sketchObject(Sketch& sketch, const WorldObject& object, LaneKind ground, Moment now,
                  const Catalogue& catalogue) {
    PosedObject body(object, ground, now);
    if (isSpawn(object.kind)) {
        sketchSpawn(sketch, object,
                    {body.centre.x, body.centre.row + inTiles(object.ahead), standingHeight(ground)}, now);
        return;
    }
    const ThingLook look = object.name.empty() ? ThingLook() : lookOfThing(object.name, catalogue);
    sketchState(sketch, object, body, surfaceHeight(ground),
                look.model == nullptr || !look.model->showsWhileOff);
    if (look.model != nullptr) {
        body.paint = look.paint.value_or(look.model->paint);
        look.model->sketch(sketch, body);
    } else if (body.presence > 0) {
        sketchByKind(sketch, object, body, look.paint, now);
    }
}

} // namespace lanesmith
