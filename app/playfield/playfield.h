#pragma once

#include "app/playfield/camera.h"
#include "app/playfield/stage.h"

#include <QPointer>
#include <QQuickItem>

namespace lanesmith {

/// Turns a stage into what a View3D draws: a camera, and the instances of each shape.
/// It is an item so that it has the view's size, and does its work once a frame however much has changed.
class Playfield : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Stage* stage READ stage WRITE setStage NOTIFY stageChanged)
    Q_PROPERTY(View view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(int shapeCount READ shapes CONSTANT)
    Q_PROPERTY(QVector3D cameraPosition READ cameraPosition NOTIFY sketched)
    Q_PROPERTY(QQuaternion cameraRotation READ cameraRotation NOTIFY sketched)
    Q_PROPERTY(double pixelsPerTile READ pixelsPerTile NOTIFY sketched)
    /// The least and greatest x, then z, of the part of the scene that is not dimmed.
    Q_PROPERTY(QVector4D litArea READ litArea NOTIFY sketched)
    /// Whether a click where the pointer hovers would paint a tile.
    Q_PROPERTY(bool overTile READ isOverTile NOTIFY sketched)

public:
    enum class View { Game, Top, Orbit };
    Q_ENUM(View)

    using QQuickItem::QQuickItem;

    [[nodiscard]] Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);
    [[nodiscard]] View view() const { return m_view; }
    /// Also takes back any panning and zooming.
    Q_INVOKABLE void setView(lanesmith::Playfield::View view);

    [[nodiscard]] static int shapes() { return shapeCount; }
    [[nodiscard]] const Sketch& sketch() const { return m_sketch; }
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] QVector3D cameraPosition() const;
    [[nodiscard]] QQuaternion cameraRotation() const { return m_camera.rotation(); }
    [[nodiscard]] double pixelsPerTile() const { return m_camera.pixelsPerTile; }
    [[nodiscard]] QVector4D litArea() const { return m_litArea; }

    /// The lane at a pixel, or -1.
    Q_INVOKABLE int laneAt(QPointF pixel) const;
    Q_INVOKABLE int columnAt(QPointF pixel) const;
    /// The column and the lane of the tile that a click on a pixel would paint, or a lane of -1. Only a lane
    /// that is selected alone takes paint, so a click that selects never plants anything.
    Q_INVOKABLE QPoint tileToPaintAt(QPointF pixel) const;
    Q_INVOKABLE void hover(QPointF pixel);
    Q_INVOKABLE void stopHovering();
    [[nodiscard]] bool isOverTile() const { return m_overTile; }
    Q_INVOKABLE void orbitBy(QPointF pixels);
    Q_INVOKABLE void panBy(QPointF pixels);
    Q_INVOKABLE void zoomBy(double factor);

    /// Brings the camera and the sketch up to date. Qt Quick calls it before each frame that needs it.
    void updatePolish() override;

signals:
    void stageChanged();
    void viewChanged();
    void sketched();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void sketchPointer();
    void aimCamera(const Framing& framing);

    QPointer<Stage> m_stage;
    View m_view = View::Game;
    QPointF m_pan;
    double m_zoom = 1;
    std::optional<QPointF> m_pointer;
    bool m_overTile = false;
    Camera m_camera{.angles = gameAngles};
    QVector4D m_litArea;
    Sketch m_sketch;
    std::vector<WorldObject> m_objects;
};

} // namespace lanesmith
