#include "app/shell/samples.h"
#include "app/themes/theme_loading.h"
#include "core/format/theme_file.h"
#include "tests/app/open_project.h"

#include <QDirIterator>

namespace lanesmith::testing {

class SampleThemesTest : public QObject {
    Q_OBJECT

    Headless m_application;

private slots:
    void theProgramsCopyHasAllTheirArtAndNoProblem() {
        const ScratchFolder copy;
        QVERIFY(!copySamplesTo(copy.stdPath()));
        const ProjectFolder folder = loadProject(copy.stdPath()).value.value();
        const ThemeLoad load = loadThemes(folder);
        for (const Problem& problem : load.problems) {
            QFAIL(problem.text().c_str());
        }
        for (const char* id : {"harbour", "snow", "space"}) {
            QCOMPARE(writeTheme(folder.project.themes.at(id)), folder.themeFiles.at(id).text);
            QVERIFY(load.themes->at(id).appearanceOf(playerKey).file != nullptr);
            QVERIFY(load.themes->at(id).sounds().front() != nullptr);
        }

        std::size_t shipped = 0;
        for (QDirIterator files(copy.path(), {"*.vox", "*.wav"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); files.next()) {
            ++shipped;
        }
        QCOMPARE(load.files.models.size() + load.files.sounds.size(), shipped);
    }
};

LANESMITH_TEST(SampleThemesTest)

} // namespace lanesmith::testing

#include "sample_themes_test.moc"
