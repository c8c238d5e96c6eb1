#include "app/editor/lane_look.h"
#include "app/playfield/playfield.h"
#include "tests/ui/editor_driver.h"

#include <QColorSpace>

namespace lanesmith::testing {

/// What must be told apart is far apart for eyes without green or without red cones.
class ColourVisionTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;
    ScratchFolder m_folder;
    const QString m_chunk = m_folder.write("a.chunk.json", R"({"format": 1, "lanes": [
        {"kind": "rail", "counter": 0}, {"kind": "grass"}]})");

    using Matrix = std::array<QVector3D, 3>;

    /// In CIELAB, where about 2 is just noticeable.
    static constexpr float plainlyApart = 30;

    static QVector3D times(const Matrix& rows, QVector3D vector) {
        return {QVector3D::dotProduct(rows[0], vector), QVector3D::dotProduct(rows[1], vector),
                QVector3D::dotProduct(rows[2], vector)};
    }

    static QVector3D seenAsLab(const QColor& colour) {
        // Machado, Oliveira and Fernandes (2009), at full severity.
        constexpr Matrix deuteranopia{
            {{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}};
        constexpr Matrix protanopia{
            {{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}};
        constexpr Matrix toXyzOverWhite{
            {{0.434F, 0.376F, 0.190F}, {0.213F, 0.715F, 0.072F}, {0.018F, 0.109F, 0.873F}}};
        static const QColorTransform toLinear =
            QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear);

        QFETCH_GLOBAL(bool, lacksRed);
        const QColor linear = toLinear.map(colour);
        QVector3D xyz = times(toXyzOverWhite, times(lacksRed ? protanopia : deuteranopia,
                                                    {linear.redF(), linear.greenF(), linear.blueF()}));
        for (const int axis : {0, 1, 2}) {
            xyz[axis] = xyz[axis] > 0.00886F ? std::cbrt(xyz[axis]) : 7.787F * xyz[axis] + 0.138F;
        }
        return {116 * xyz.y() - 16, 500 * (xyz.x() - xyz.y()), 200 * (xyz.y() - xyz.z())};
    }

    static float distance(const QColor& one, const QColor& other) {
        return (seenAsLab(one) - seenAsLab(other)).length();
    }

    /// The share of the picture, in a tile's width round `spot`, that looks very different after `change`.
    static double shareChangedBy(const EditorDriver& ui, Spot spot, const std::function<void()>& change) {
        const Playfield& playfield = *qobject_cast<Playfield*>(&ui.item("playfield"));
        const auto picture = [&] {
            const QImage whole = ui.pixelsOf("playfield");
            QRectF around(QPointF(), QSizeF(1, 1) * playfield.pixelsPerTile());
            around.moveCenter(playfield.camera().pixelOf(spot));
            return whole.copy(around.toRect());
        };
        const QImage before = picture();
        change();
        const QImage after = picture();
        int changed = 0;
        for (int y = 0; y < before.height(); ++y) {
            for (int x = 0; x < before.width(); ++x) {
                changed +=
                    distance(before.pixelColor(x, y), after.pixelColor(x, y)) > 2 * plainlyApart ? 1 : 0;
            }
        }
        return static_cast<double>(changed) / (before.width() * before.height());
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("lacksRed");
        QTest::newRow("deuteranopia") << false;
        QTest::newRow("protanopia") << true;
    }

    void whatKillsIsUnlikeWhatBears() {
        for (const LaneKind deadly : {LaneKind::Road, LaneKind::Police, LaneKind::Rail}) {
            for (const LaneKind safe : {LaneKind::River, LaneKind::Pond}) {
                QVERIFY2(distance(lookOf(deadly).object, lookOf(safe).object) > plainlyApart,
                         qPrintable(lookOf(deadly).label + " and " + lookOf(safe).label));
            }
        }
    }

    void thePaintsOfASliderAreUnlike() {
        EditorDriver ui(m_chunk);
        ui.document.selectLanes({0});
        const auto paint = [&](const char* name) {
            return ui.item("speed.paint").property(name).value<QColor>();
        };
        QVERIFY(distance(paint("comfortableColour"), paint("tightColour")) > plainlyApart);
        QVERIFY(distance(paint("comfortableColour"), paint("closedColour")) > plainlyApart);
        QVERIFY(distance(paint("tightColour"), paint("closedColour")) > plainlyApart);
    }

    void theWarningAndThePlayerStandOut() {
        EditorDriver ui(m_chunk);
        Preview& preview = *ui.editor.preview();
        ui.editor.fairness()->crossing()->setShowsRoute(false);
        preview.playhead()->seek(Tick(1600));
        const double warning = shareChangedBy(ui, {2.5, 0}, [&] { preview.playhead()->seek(Tick(1750)); });

        const double player = shareChangedBy(ui, {4.5, -1, 0.4F}, [&] { preview.setColumn(0); });
        QVERIFY2(warning > 0.1 && player > 0.17, qPrintable(QString("%1 and %2").arg(warning).arg(player)));
    }
};

LANESMITH_TEST(ColourVisionTest)

} // namespace lanesmith::testing

#include "colour_vision_test.moc"
