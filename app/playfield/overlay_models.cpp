#include "app/playfield/overlay_models.h"

#include "app/playfield/fitting.h"
#include "app/playfield/ground.h"

namespace lanesmith {
namespace {

Spot middleOf(const Terrain& terrain, Row row) {
    return {terrain.width() / 2.0, static_cast<double>(row), surfaceHeight(terrain[row].kind)};
}

/// Round a stretch of one row.
void sketchFrame(Sketch& sketch, Spot middle, float width, QRgb colour) {
    constexpr float thickness = 0.07F;
    for (const double side : {-0.5, 0.5}) {
        sketch.add(Shape::Block, middle.moved(0, side), colour, {width, 0.04F, thickness});
        sketch.add(Shape::Block, middle.moved(side * (width - thickness)), colour, {thickness, 0.04F, 1});
    }
}

void sketchSelection(Sketch& sketch, const Terrain& terrain, Row row) {
    const auto width = static_cast<float>(terrain.width());
    Spot middle = middleOf(terrain, row);
    sketch.addFilm(middle, width, 1, 0x38ffe9b0);
    middle.y = 0;
    sketchFrame(sketch, middle, width, 0xffffc247);
}

void sketchFinish(Sketch& sketch, const Terrain& terrain, Row row) {
    constexpr int perTile = 3;
    constexpr double side = 1.0 / perTile;
    for (int across = 0; across < terrain.width() * perTile; ++across) {
        for (const int along : {0, 1}) {
            sketch.addFilm({(across + 0.5) * side, static_cast<double>(row) + (along - 0.5) * side}, side,
                           side, (across + along) % 2 == 0 ? 0xd9ffffff : 0xb0202738);
        }
    }
}

/// Dots from landing to landing, and along each ride on a log.
void sketchTrail(Sketch& sketch, const Track& trail, RowSpan rows) {
    constexpr QRgb colour = 0xffffffff;
    const auto dotted = [&](Spot from, Spot to) {
        const int steps = qRound(4 * std::hypot(to.x - from.x, to.row - from.row));
        for (int dot = 1; dot < steps; ++dot) {
            const double share = static_cast<double>(dot) / steps;
            sketch.add(Shape::Block,
                       {std::lerp(from.x, to.x, share), std::lerp(from.row, to.row, share), 0.02F}, colour,
                       {0.09F, 0.04F, 0.09F});
        }
    };
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const Footprint& from = trail[index - 1];
        const Footprint& to = trail[index];
        if (rows.contains(to.row)) {
            const Spot takeOff{from.tilesAt({to.tick}), static_cast<double>(from.row)};
            const Spot landing{inTiles(to.x), static_cast<double>(to.row), 0.02F};
            dotted({inTiles(from.x), takeOff.row}, takeOff);
            dotted(takeOff, landing);
            sketch.add(Shape::Block, landing, colour, {0.22F, 0.05F, 0.22F}, 45);
        }
    }
}

void sketchHitbox(Sketch& sketch, Spot middle, float width, float depth, QRgb colour, bool filled) {
    constexpr float line = 0.05F;
    if (filled) {
        sketch.add(Shape::Marker, middle, colour & 0x60ffffff, {width, 1, depth});
    }
    for (const double side : {-0.5, 0.5}) {
        sketch.add(Shape::Marker, middle.moved(0, side * (depth - line)), colour, {width, 1, line});
        sketch.add(Shape::Marker, middle.moved(side * (width - line)), colour, {line, 1, depth});
    }
}

} // namespace

void sketchFigure(Sketch& sketch, const Figure& figure, const Appearance& appearance) {
    const Spot ground{figure.x, figure.row, figure.ground};
    const Spot feet = ground.moved(0, 0, figure.lift);
    // A ghost is a little smaller, so that it does not flicker on the tile that the player is on.
    const QVector3D stretch = figure.stretch * (figure.ghost ? 0.96F : 1);
    const QRgb paint = appearance.paint & (figure.ghost ? 0x8cffffff : 0xffffffff);
    if (appearance.file != nullptr) {
        QMatrix4x4 pose;
        pose.rotate(figure.turn, 0, 1, 0);
        pose.scale(stretch);
        sketch.add(*appearance.file, feet, pose * playerPieceOf(appearance).transform, paint);
    } else if (figure.ghost) {
        sketch.add(Shape::GhostFox, feet, paint, stretch, figure.turn);
    } else {
        sketch.add(Shape::Fox, feet, paint, stretch, figure.turn);
        // To an eye that confuses red and green, its fur is the colour of the grass.
        sketch.add(Shape::FoxOutline, feet, paint, stretch, figure.turn);
    }
    if (figure.owl && !figure.ghost) {
        const Spot under = ground.moved(figure.owl->x(), figure.owl->z());
        const auto beat = static_cast<float>(1.2 + 0.3 * std::sin(3 * under.row));
        sketch.add(Shape::Owl, under.moved(0, 0, figure.lift + figure.owl->y()), 0xffffffff,
                   {1.2F, beat, 1.2F});
        sketch.addShadow(under, 2.4, 0.7, 0);
    }
    if (!figure.ghost && figure.lift >= 0) {
        sketch.addShadow(ground, 0.5 * figure.stretch.x(), 0.55 * figure.stretch.z(),
                         0.6 * figure.stretch.y());
    }
}

void sketchOverlay(Sketch& sketch, const Stage& stage, const Overlay& overlay, RowSpan rows) {
    const Terrain& terrain = stage.terrain();
    if (overlay.finishRow && rows.contains(*overlay.finishRow)) {
        sketchFinish(sketch, terrain, *overlay.finishRow);
    }
    for (Row row = rows.begin; overlay.column && row < rows.end; ++row) {
        if (terrain.rows().contains(row)) {
            Spot tile = middleOf(terrain, row);
            tile.x = *overlay.column + 0.5;
            sketch.addFilm(tile, 1, 1, 0x1cffffff);
        }
    }
    for (const Row row : overlay.selectedRows) {
        if (rows.contains(row)) {
            sketchSelection(sketch, terrain, row);
        }
    }
    if (overlay.scrollLine) {
        sketch.addFilm({terrain.width() / 2.0, *overlay.scrollLine - 0.5}, terrain.width(), 0.1, 0xb0ff4a4a);
    }
    if (overlay.trail != nullptr) {
        sketchTrail(sketch, *overlay.trail, rows);
    }
    for (const Figure& figure : overlay.figures) {
        sketchFigure(sketch, figure, stage.themeAt(qRound64(figure.row)).appearanceOf(playerKey));
    }
}

void sketchHitboxes(Sketch& sketch, const Stage& stage, const Overlay& overlay,
                    std::span<const WorldObject> objects) {
    for (const WorldObject& object : objects) {
        if (!isSpawn(object.kind) && object.pulse.isOnAt(stage.now().tick)) {
            const LaneKind ground = stage.terrain()[object.row].kind;
            const PosedObject body(object, ground, stage.now());
            const bool kills = object.role == Role::Kills;
            const QRgb harmless = object.role == Role::Bears ? 0xffffffff : 0xff1a1626;
            sketchHitbox(sketch, {body.centre.x, body.centre.row, standingHeight(ground)}, body.length, 0.9F,
                         kills ? 0xffff1f4b : harmless, kills);
        }
    }
    const auto width = static_cast<float>(inTiles(stage.stream().plan()->rules().playerWidth));
    for (const Figure& figure : overlay.figures) {
        if (!figure.ghost) {
            sketchHitbox(sketch, {figure.x, figure.row, figure.ground}, width, 0.7F, 0xffffe14d, true);
        }
    }
}

void sketchHover(Sketch& sketch, const Terrain& terrain, Row row) {
    sketch.addFilm(middleOf(terrain, row), terrain.width(), 1, 0x2effffff);
}

void sketchBrush(Sketch& sketch, const Terrain& terrain, Row row, int column) {
    Spot tile = middleOf(terrain, row);
    tile.x = column + 0.5;
    sketch.addFilm(tile, 1, 1, 0x66ffffff);
    tile.y = 0.02F;
    sketchFrame(sketch, tile, 1, 0xffffffff);
}

} // namespace lanesmith
