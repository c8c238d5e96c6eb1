#include "app/playfield/playfield.h"

#include "app/playfield/ground.h"
#include "app/playfield/object_sketch.h"
#include "app/playfield/overlay_models.h"
#include "app/playfield/particles.h"

#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>
#include <QtMath>

#include <ranges>
#include <set>

namespace lanesmith {
namespace {

bool isPickedUp(const WorldObject& object, const Overlay& overlay, Moment now) {
    if (overlay.pickedUp == nullptr) {
        return false;
    }
    const auto found = overlay.pickedUp->find(object.id);
    return found != overlay.pickedUp->end() && found->second <= now.tick;
}

float roughHeightOf(const WorldObject& object) {
    if (object.name == "wild_flowers" || (object.role == Role::Bears && !isSpawn(object.kind))) {
        return 0;
    }
    return lookKeyOf(object) == "tree" || object.kind == ObjectKind::Train ? 1 : 0.6F;
}

std::vector<Batch> batchesOf(const LoadedThemes& themes) {
    std::set<std::pair<SharedModel, bool>> seen;
    std::vector<Batch> batches;
    const auto add = [&](const SharedModel& model, bool seeThrough) {
        if (model && seen.emplace(model, seeThrough).second) {
            for (std::size_t nth = 0; nth < model->mesh.surfaces.size(); ++nth) {
                batches.push_back({.model = model, .nthSurface = nth, .seeThrough = seeThrough});
            }
        }
    };
    for (const auto& [id, theme] : themes) {
        for (const auto& [key, look] : theme.looks()) {
            for (const LoadedLook::Variant& variant : look.models) {
                add(variant.file, false);
                add(key == playerKey ? variant.file : nullptr, true); // For its ghost.
            }
            add(look.head, false);
            add(look.tail, false);
        }
    }
    return batches;
}

} // namespace

Playfield::Playfield(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &Playfield::showsHitboxesChanged, this, &Playfield::polish);
}

void Playfield::setStage(Stage* stage) {
    if (m_stage != nullptr) {
        m_stage->disconnect(this);
    }
    m_stage = stage;
    if (stage != nullptr) {
        connect(stage, &Stage::looksChanged, this, &Playfield::polish);
        connect(stage, &Stage::themesChanged, this, &Playfield::listBatches);
        listBatches();
    }
    m_pointer.reset();
    polish();
    emit stageChanged();
}

void Playfield::listBatches() {
    std::vector<Batch> batches =
        m_stage->themes() != nullptr ? batchesOf(*m_stage->themes()) : std::vector<Batch>();
    if (batches != m_modelBatches) {
        m_firstModelBatch += static_cast<int>(m_modelBatches.size());
        m_modelBatches = std::move(batches);
        emit batchesChanged();
    }
}

QVariantList Playfield::modelBatches() const {
    QVariantList ids;
    for (int nth = 0; nth < std::ssize(m_modelBatches); ++nth) {
        ids << m_firstModelBatch + nth;
    }
    return ids;
}

Batch Playfield::batch(int id) const {
    const auto shape = static_cast<Shape>(id);
    return id < shapeCount ? Batch{.shape = shape, .seeThrough = isSeeThrough(shape)}
                           : m_modelBatches.at(id - m_firstModelBatch);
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

std::pair<std::string, Row> Playfield::lookAt(QPointF pixel) const {
    // The names in `m_objects` may have gone with the world that was last drawn.
    const Terrain& terrain = m_stage->terrain();
    const std::vector<Figure> figures = m_stage->overlay().figures;
    for (const float height : {0.9F, 0.6F, 0.3F, 0.0F}) {
        const Spot spot = m_camera.groundAt(pixel, height);
        const Row row = qRound64(spot.row);
        if (std::ranges::any_of(figures, [&](const Figure& figure) {
                return std::hypot(figure.x - spot.x, figure.row - spot.row) < 0.35;
            })) {
            return {std::string(playerKey), row};
        }
        std::vector<WorldObject> objects;
        collect({row, row + 1}, {qFloor(spot.x), qFloor(spot.x) + 1}, objects);
        // Layers come after what they lie on.
        for (const WorldObject& object : objects | std::views::reverse) {
            const PosedObject body(object, terrain[row].kind, m_stage->now());
            if (std::abs(spot.x - body.centre.x) < body.length / 2 &&
                std::abs(spot.row - body.centre.row) < 0.42 && height <= roughHeightOf(object)) {
                return {std::string(lookKeyOf(object)), row};
            }
        }
    }
    const Row row = qRound64(m_camera.groundAt(pixel).row);
    return {std::string(nameOf(terrain[row].kind)), row};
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

void Playfield::collect(RowSpan rows, Span<int> columns, std::vector<WorldObject>& objects) const {
    m_stage->stream().collect(rows, {oneTile * columns.begin, oneTile * columns.end}, m_stage->now().tick,
                              objects);
    collectWildGrowth(m_stage->terrain(), rows, columns, objects);
}

/// It fades from one theme's to the next as the camera crosses from one row to the next.
void Playfield::takeLight() {
    const double row = std::floor(m_camera.target.row);
    const auto share = static_cast<float>(m_camera.target.row - row);
    const auto blended = [&](QRgb (LoadedTheme::*colour)() const) {
        const auto at = [&](double each) { return toVector((m_stage->themeAt(qRound64(each)).*colour)()); };
        return (at(row) + (at(row + 1) - at(row)) * share).toVector3D();
    };
    const std::pair colours(blended(&LoadedTheme::sky), blended(&LoadedTheme::light));
    if (colours != std::pair(m_sky, m_light)) {
        std::tie(m_sky, m_light) = colours;
        emit lightChanged();
    }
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
    const Terrain& terrain = m_stage->terrain();
    const Catalogue& catalogue = m_stage->stream().plan()->settings.catalogue;
    const Moment now = m_stage->now();

    takeLight();
    m_sketch.restart(qRound64(m_camera.target.row),
                     [this](Spot spot, float reach) { return m_camera.shows(spot, reach); });
    m_objects.clear();
    collect(rows, columns, m_objects);
    sketchGround(m_sketch, *m_stage, rows, columns);
    for (const WorldObject& object : m_objects) {
        if (!isPickedUp(object, overlay, now)) {
            sketchObject(m_sketch, object, m_stage->themeAt(object.row).appearanceOf(object, catalogue),
                         terrain[object.row].kind, now);
        }
    }
    if (overlay.particles != nullptr) {
        overlay.particles->sketch(m_sketch, now);
    }
    sketchPointer();
    sketchOverlay(m_sketch, *m_stage, overlay, rows);
    if (m_showsHitboxes) {
        sketchHitboxes(m_sketch, *m_stage, overlay, m_objects);
    }

    const RowSpan lit = overlay.litRows.value_or(rows);
    const auto edgeBefore = [&](Row row) {
        return m_sketch.inScene({.row = static_cast<double>(row) - 0.5}).z();
    };
    m_litArea = {0, static_cast<float>(terrain.width()), edgeBefore(lit.end), edgeBefore(lit.begin)};
    emit sketched();
}

} // namespace lanesmith
