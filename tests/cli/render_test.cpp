#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QImage>

namespace lanesmith::testing {

// A raw string with a hash in it would hide the class from moc.
constexpr const char* magentaCargo =
    "{\"format\": 2, \"things\": [{\"id\": \"cargo\", \"model\": \"crate\", \"color\": \"#ff00ff\"}]}";

class RenderTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    const QString m_chunk =
        m_folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "river"}, {"kind": "road"}]})");

    QImage rendered(const QString& at) {
        const QString png = m_folder.path(at + ".png");
        const Finished run = runLanesmith({"render", m_chunk, "-o", png, "--at", at}, Display::Inherited);
        return run.status == 0 ? QImage(png) : QImage();
    }

private slots:
    void thePictureShowsTheChunkAtThatTick() {
        const QImage picture = rendered("0");
        int water = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); x += 16) {
                water += qBlue(picture.pixel(x, y)) > qRed(picture.pixel(x, y)) + 80 ? 1 : 0;
            }
        }
        QVERIFY(water > 500);
        QCOMPARE(rendered("0"), picture);
        QVERIFY(rendered("150") != picture);
    }

    void aThingLooksAsItsProjectSays() {
        const ScratchFolder project;
        project.write("project.json", magentaCargo);
        const QString chunk = project.write("a.chunk.json", R"({"format": 2, "lanes": [
            {"kind": "grass", "layers": [{"does": "blocks", "thing": "cargo", "columns": [1, 2, 3]}]}]})");
        QCOMPARE(runLanesmith({"render", chunk, "-o", project.path("a.png")}, Display::Inherited).status, 0);
        const QImage picture(project.path("a.png"));
        int magenta = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); x += 4) {
                const QRgb pixel = picture.pixel(x, y);
                magenta += std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 120 ? 1 : 0;
            }
        }
        QVERIFY(magenta > 500);
    }

    void withoutADisplayTheEditorNamesTheCommandsThatNeedNone() {
        const Finished run = runLanesmith({m_chunk});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("no display"));
        QVERIFY(run.err.contains("trace, solve, check, stream, export, replay"));
    }
};

LANESMITH_TEST(RenderTest)

} // namespace lanesmith::testing

#include "render_test.moc"
