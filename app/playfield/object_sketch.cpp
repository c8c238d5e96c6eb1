#include "app/playfield/object_sketch.h"

#include "app/playfield/fitting.h"
#include "app/playfield/ground.h"

namespace lanesmith {
namespace {

/// Whatever the model: a wake round what floats, a shade where something is off, a flashing frame while it
/// gives notice, and the glow of a police car.
void sketchState(Sketch& sketch, const PosedObject& body, float surface, bool shaded) {
    const Spot ground{body.centre.x, body.centre.row, surface};
    if (shaded && body.presence < 1) {
        sketch.addFilm(ground, body.length - 0.14, 0.66,
                       qRgba(0x10, 0x2c, 0x58, qRound(64 * (1 - body.presence))));
    }
    if (body.object.role == Role::Bears && travels(body.object)) {
        sketch.addFilm(ground, body.length + 0.2, 0.88, qRgba(255, 255, 255, qRound(0x59 * body.presence)));
    }
    if (body.notice) {
        const QRgb colour = body.flutter > 0 ? 0xffffe14d : 0xffff3b3b;
        for (const double side : {-0.46, 0.46}) {
            sketch.add(Shape::Block, body.centre.moved(0, side), colour, {body.length, 0.05F, 0.08F});
        }
    }
    if (body.object.kind == ObjectKind::PoliceCar && body.presence > 0) {
        sketch.addFilm(ground, body.length + 0.8, 0.96, isRedLit(body.now) ? 0x40ff2d3d : 0x502d7bff);
    }
}

void sketchFromFile(Sketch& sketch, const Appearance& appearance, const PosedObject& body) {
    const bool floats = body.object.role == Role::Bears && !isSpawn(body.object.kind);
    const bool hovers = isPickup(body.object.kind) && body.object.kind != ObjectKind::Checkpoint;
    const float rise = floats ? body.presence : body.rise();
    if (rise == 0) {
        return;
    }
    QMatrix4x4 pose;
    pose.rotate(hovers ? body.rocking() : body.turn(), 0, 1, 0);
    for (const Piece& piece : piecesOf(appearance, body)) {
        const double across = body.heading * piece.ahead;
        const float sunk = (1 - rise) * piece.size.y() - (floats ? 0.02F * body.flutter : 0);
        sketch.add(*piece.model, (hovers ? body.afloat() : body.centre).moved(across, 0, -sunk),
                   pose * piece.transform, appearance.paint);
        if (!floats) {
            const float slack = travels(body.object) ? 1 : 0.75F;
            sketch.addShadow(body.centre.moved(across), slack * piece.size.x(), slack * piece.size.z(),
                             rise * std::min(piece.size.y(), 1.0F));
        }
    }
}

} // namespace

void sketchObject(Sketch& sketch, const WorldObject& object, const Appearance& appearance, LaneKind ground,
                  Moment now) {
    PosedObject body(object, ground, now);
    body.paint = appearance.paint;
    sketchState(sketch, body, surfaceHeight(ground),
                appearance.builtIn == nullptr || !appearance.builtIn->showsWhileOff);
    if (appearance.builtIn != nullptr) {
        appearance.builtIn->sketch(sketch, body);
    } else {
        sketchFromFile(sketch, appearance, body);
    }
}

} // namespace lanesmith
