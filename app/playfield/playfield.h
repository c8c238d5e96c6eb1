#pragma once

#include "app/playfield/batch.h"
#include "app/playfield/camera.h"
#include "app/playfield/stage.h"

#include <QPointer>
#include <QQuickItem>

namespace lanesmith {

/// Turns a stage into what a View3D draws: a camera, and the instances of each batch.
/// It is an item so that it has the view's size, and does its work once a frame however much has changed.
class Playfield : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lanesmith::Stage* stage READ stage WRITE setStage NOTIFY stageChanged)
    Q_PROPERTY(View view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(bool showsHitboxes MEMBER m_showsHitboxes NOTIFY showsHitboxesChanged)
    /// The batches of the built-in shapes have the ids below this.
    Q_PROPERTY(int shapeCount READ shapes CONSTANT)
    /// The ids of those of the themes' models. None is used twice.
    Q_PROPERTY(QVariantList modelBatches READ modelBatches NOTIFY batchesChanged)
    Q_PROPERTY(QVector3D sky MEMBER m_sky NOTIFY lightChanged)
    Q_PROPERTY(QVector3D light MEMBER m_light NOTIFY lightChanged)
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

    explicit Playfield(QQuickItem* parent = nullptr);

    [[nodiscard]] Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);
    [[nodiscard]] View view() const { return m_view; }
    /// Also takes back any panning and zooming.
    Q_INVOKABLE void setView(lanesmith::Playfield::View view);

    [[nodiscard]] static int shapes() { return shapeCount; }
    [[nodiscard]] QVariantList modelBatches() const;
    [[nodiscard]] Batch batch(int id) const;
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
    /// The key of the look of what is drawn at a pixel, and the row that it is on.
    [[nodiscard]] std::pair<std::string, Row> lookAt(QPointF pixel) const;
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
    void showsHitboxesChanged();
    void batchesChanged();
    void lightChanged();
    void sketched();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void listBatches();
    void collect(RowSpan rows, Span<int> columns, std::vector<WorldObject>& objects) const;
    void takeLight();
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
    QVector3D m_sky;
    QVector3D m_light;
    bool m_showsHitboxes = false;
    std::vector<Batch> m_modelBatches;
    int m_firstModelBatch = shapeCount;
    Sketch m_sketch;
    std::vector<WorldObject> m_objects;
};

} // namespace lanesmith
