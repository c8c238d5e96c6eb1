#include "app/playfield/playfield.h"

#include "app/playfield/ground.h"
#include "app/playfield/object_models.h"
#include "app/playfield/overlay_models.h"
#include "app/playfield/particles.h"

#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>
#include <QtMath>

namespace lanesmith {
namespace {

bool isPickedUp(const WorldObject& object, const Overlay& overlay, Moment now) {
    if (overlay.pickedUp == nullptr) {
        return false;
    }
    const auto found = overlay.pickedUp->find(object.id);
    return found != overlay.pickedUp->end() && found->second <= now.tick;
}

} // namespace

void Playfield::setStage(Stage* stage) {
    if (m_stage != nullptr) {
        m_stage->disconnect(this);
    }
    m_stage = stage;
    if (stage != nullptr) {
        connect(stage, &Stage::looksChanged, this, &Playfield::polish);
    }
    m_pointer.reset();
    polish();
    emit stageChanged();
}

void Playfield::setView(View view) {
    if (view != View::Orbit) {
        m_camera.angles = view == View::Game ? gameAngles : ViewAngles();
    }
    m_view = view;
    m_pan = {};
    m_zoom = 1;
    polish();
    emit viewChanged();
}

QVector3D Playfield::cameraPosition() const {
    constexpr float distance = 300;
    return m_sketch.inScene(m_camera.target) + cameraRotation().rotatedVector({0, 0, distance});
}

int Playfield::laneAt(QPointF pixel) const {
    const Row row = qRound64(m_camera.groundAt(pixel).row);
    return m_stage != nullptr && m_stage->terrain().rows().contains(row) ? static_cast<int>(row) : -1;
}

int Playfield::columnAt(QPointF pixel) const {
    return qFloor(m_camera.groundAt(pixel).x);
}

QPoint Playfield::tileToPaintAt(QPointF pixel) const {
    constexpr QPoint none(-1, -1);
    const Overlay overlay = m_stage != nullptr ? m_stage->overlay() : Overlay();
    if (!overlay.paintedLayer) {
        return none;
    }
    const Row row = overlay.selectedRows.front();
    const Terrain& terrain = m_stage->terrain();
    const RolledLayer& layer = terrain[row].layer(*overlay.paintedLayer);
    const Columns trees = layer.look == ObjectKind::Tree ? layer.columns - terrain[row].rocks : Columns();
    // A tree hides the ground behind it, so its crown stands for its tile.
    for (const float height : {0.9F, 0.45F, 0.0F}) {
        const Spot spot = m_camera.groundAt(pixel, height);
        const int column = qFloor(spot.x);
        if (qRound64(spot.row) == row && column >= 0 && column < terrain.width() &&
            (height == 0 || trees.contains(column))) {
            return {column, static_cast<int>(row)};
        }
    }
    return none;
}

void Playfield::hover(QPointF pixel) {
    // Most moves stay on what is already marked, and need no frame.
    const auto markAt = [this](QPointF at) { return std::pair(laneAt(at), tileToPaintAt(at)); };
    if (!m_pointer || markAt(*m_pointer) != markAt(pixel)) {
        polish();
    }
    m_pointer = pixel;
}

void Playfield::stopHovering() {
    m_pointer.reset();
    polish();
}

void Playfield::sketchPointer() {
    m_overTile = false;
    if (!m_pointer) {
        return;
    }
    if (const QPoint tile = tileToPaintAt(*m_pointer); tile.y() >= 0) {
        m_overTile = true;
        sketchBrush(m_sketch, m_stage->terrain(), tile.y(), tile.x());
    } else if (const int lane = laneAt(*m_pointer); lane >= 0) {
        sketchHover(m_sketch, m_stage->terrain(), lane);
    }
}

void Playfield::orbitBy(QPointF pixels) {
    constexpr double degreesPerPixel = 0.35;
    const QPointF degrees = pixels * degreesPerPixel;
    m_camera.angles.yaw -= static_cast<float>(degrees.x());
    m_camera.angles.pitch = std::clamp(m_camera.angles.pitch + static_cast<float>(degrees.y()), 20.0F, 90.0F);
    polish();
    if (std::exchange(m_view, View::Orbit) != View::Orbit) {
        emit viewChanged();
    }
}

void Playfield::panBy(QPointF pixels) {
    const Spot from = m_camera.groundAt({});
    const Spot to = m_camera.groundAt(pixels);
    m_pan -= QPointF(to.x - from.x, to.row - from.row);
    polish();
}

void Playfield::zoomBy(double factor) {
    m_zoom = std::clamp(m_zoom * factor, 0.4, 4.0);
    polish();
}

void Playfield::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange && data.window != nullptr && !data.window->isSceneGraphInitialized()) {
        // Otherwise a playfield that is drawn straight into the window hides the controls that lie over it.
        QQuickGraphicsConfiguration configuration = data.window->graphicsConfiguration();
        configuration.setDepthBufferFor2D(false);
        data.window->setGraphicsConfiguration(configuration);
    }
    QQuickItem::itemChange(change, data);
}

void Playfield::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    polish();
}

void Playfield::aimCamera(const Framing& framing) {
    // Any smaller, and a sliver of a window would take in thousands of tiles.
    constexpr double smallestTile = 8;
    const double width = m_stage->terrain().width();
    // Fitting to the orbit's own angles would make the picture pump as it turns.
    const ViewAngles fitted = m_view == View::Top ? ViewAngles() : gameAngles;
    m_camera.viewport = size();
    m_camera.target = {width / 2 + framing.aside + m_pan.x(), framing.centreRow + m_pan.y()};
    m_camera.pixelsPerTile =
        std::max(pixelsPerTileToFit({width + 0.5, framing.rowCount}, fitted, size()) * m_zoom, smallestTile);
}

void Playfield::updatePolish() {
    if (m_stage == nullptr || size().isEmpty()) {
        return;
    }
    const Overlay overlay = m_stage->overlay();
    aimCamera(overlay.framing.value_or(m_stage->framing()));
    const QRectF inView = m_camera.groundInView();
    const RowSpan rows{qRound64(inView.top()), qRound64(inView.bottom()) + 1};
    const Span<int> columns{qFloor(inView.left()), qCeil(inView.right())};
    const Stream& world = m_stage->stream();
    const Terrain& terrain = world.terrain();
    const Moment now = m_stage->now();

    m_sketch.restart(qRound64(m_camera.target.row));
    m_objects.clear();
    world.collect(rows, {oneTile * columns.begin, oneTile * columns.end}, now.tick, m_objects);
    sketchGround(m_sketch, world, rows, columns, now, m_objects);
    for (const WorldObject& object : m_objects) {
        if (!isPickedUp(object, overlay, now)) {
            sketchObject(m_sketch, object, terrain[object.row].kind, now, world.plan()->settings.catalogue);
        }
    }
    if (overlay.particles != nullptr) {
        overlay.particles->sketch(m_sketch, now);
    }
    sketchPointer();
    sketchOverlay(m_sketch, overlay, terrain, rows);

    const RowSpan lit = overlay.litRows.value_or(rows);
    const auto edgeBefore = [&](Row row) {
        return m_sketch.inScene({.row = static_cast<double>(row) - 0.5}).z();
    };
    m_litArea = {0, static_cast<float>(terrain.width()), edgeBefore(lit.end), edgeBefore(lit.begin)};
    emit sketched();
}

} // namespace lanesmith
