#include "tests/schemas/validator.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QImage>
#include <nlohmann/json.hpp>

namespace lanesmith::testing {

class ThemeCommandsTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_project;
    ScratchFolder m_out;

    Finished render(const QStringList& options) {
        return runLanesmith(
            QStringList{"render", m_project->path("lane.chunk.json"), "-o", m_out.path("a.png")} + options,
            Display::Inherited);
    }

    QImage picture(const QStringList& options) {
        return render(options).status == 0 ? QImage(m_out.path("a.png")) : QImage();
    }

    Finished exportLooks(const QStringList& options = {}) {
        return runLanesmith(
            QStringList{"export", m_project->path(), "-o", m_out.path("game.pack.json"), "--looks"} +
            options);
    }

private slots:
    void init() { m_project.emplace().copyFrom(sourcePath("tests/fixtures/format-2/themed")); }

    void renderDrawsInTheProjectsThemeOrTheOneNamed() {
        const QImage day = picture({});
        QVERIFY(!day.isNull() && qBlue(day.pixel(640, 710)) > qRed(day.pixel(640, 710)));
        QCOMPARE(picture({"--theme", "day"}), day);
        const QImage night = picture({"--theme", "night"});
        QVERIFY(!night.isNull() && night != day);
        const Finished unknown = render({"--theme", "dusk"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("has no theme \"dusk\"; it has day, night"));
    }

    void aBrokenModelIsNamedAndStopsOnlyWhatNeedsIt() {
        QCOMPARE(runLanesmith({"check", m_project->path()}).status, 0);
        m_project->write("themes/art/cart.vox", "VOX ");
        const QByteArray problem = "themes/night.theme.json: looks: car: \"art/cart.vox\" is damaged";
        const Finished check = runLanesmith({"check", m_project->path()});
        QVERIFY(check.status == 1 && check.out.contains(problem));
        const Finished rendered = render({"--theme", "night"});
        QVERIFY(rendered.status == 0 && rendered.err.contains(problem));
        QCOMPARE(runLanesmith({"export", m_project->path(), "-o", m_out.path("bare.pack.json")}).status, 0);
        QCOMPARE(exportLooks().status, 1);
        QCOMPARE(exportLooks({"--force"}).status, 0);
    }

    void theLooksLieBesideAPackThatIsTheSameWithoutThem() {
        QCOMPARE(exportLooks().status, 0);
        QCOMPARE(runLanesmith({"export", m_project->path(), "-o", m_out.path("bare.pack.json")}).status, 0);
        QCOMPARE(m_out.read("game.pack.json"), m_out.read("bare.pack.json"));

        const std::string text = m_out.read("game.looks/looks.json").toStdString();
        QCOMPARE(schemaObjections("looks", text), "");
        const auto themes = nlohmann::json::parse(text).at("themes");
        const auto bytesOf = [&](const std::string& path) {
            return m_out.read("game.looks/" + QString::fromStdString(path));
        };
        QCOMPARE(themes.size(), 3U);
        for (const auto& theme : themes) {
            QVERIFY(theme.at("looks").size() > 40 && theme.at("sounds").size() >= 12);
            for (const auto& variants : theme.at("looks")) {
                QVERIFY(bytesOf(variants.at(0).at("model")).startsWith("glTF"));
            }
            for (const auto& sound : theme.at("sounds")) {
                QVERIFY(bytesOf(sound).startsWith("RIFF"));
            }
        }
        QCOMPARE(bytesOf(themes[2]["sounds"]["hop"]), m_project->read("themes/art/hop.wav"));
        QVERIFY(themes[2]["looks"]["train"][0].contains("head") &&
                themes[2]["looks"]["train"][0].contains("tail"));
        QVERIFY(themes[2]["looks"]["tree"] == themes[0]["looks"]["tree"]);
        QVERIFY(themes[1]["looks"]["grass"][0]["built_in"] == true); // It is only painted.
    }

    void exportingAgainLeavesNoOldLookAndEveryForeignFile() {
        m_out.write("game.looks/models/mine.glb", "mine");
        QCOMPARE(exportLooks().status, 0);
        const auto first = m_out.everything();
        const QByteArray day = m_project->read("day.theme.json");
        m_project->write("day.theme.json", QByteArray(day).replace("e8f0ff", "102030"));
        QCOMPARE(exportLooks().status, 0);
        QVERIFY(m_out.everything() != first);
        m_project->write("day.theme.json", day);
        QCOMPARE(exportLooks().status, 0);
        QVERIFY(m_out.everything() == first && first.contains("game.looks/models/mine.glb"));
    }
};

LANESMITH_TEST(ThemeCommandsTest)

} // namespace lanesmith::testing

#include "themes_test.moc"
