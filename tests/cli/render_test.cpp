#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QImage>

namespace lanesmith::testing {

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
