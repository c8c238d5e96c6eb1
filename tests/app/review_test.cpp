#include "tests/app/editing.h"
#include "tests/support/test.h"

#include <QProcess>

namespace lanesmith::testing {

class ReviewTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static QStringList wordsOf(const RowModel& model, const char* role) {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) {
            texts << model.data(model.index(row), model.roleNames().key(role)).toString();
        }
        return texts;
    }

    static bool git(const QString& folder, const QStringList& arguments) {
        return QProcess::execute("git",
                                 QStringList{"-C", folder, "-c", "user.name=Test", "-c",
                                             "user.email=test@example.org", "-c", "commit.gpgsign=false"} +
                                     arguments) == 0;
    }

    static bool loaded(Review& review) {
        return QTest::qWaitFor([&] { return !review.baseline()->isLoading(); }, 30'000);
    }

private slots:
    void aLaneIsTakenBackToItsLastSaveAsOneStep() {
        Editing editing(
            {{"a", R"([{"kind": "road", "speed": 3}, {"kind": "road", "speed": 2}])"}, {"b", oneRoad}});
        editing.setSpeed(0, 4000);
        editing.setSpeed(1, 2500);
        Review& review = *editing.editor.review();
        review.show();
        QCOMPARE(review.summary(), "1 chunk changed.");
        SideBySide& sides = *review.sides();
        QCOMPARE(wordsOf(sides, "words"), (QStringList{"Lane 0: speed 3 to 4", "Lane 1: speed 2 to 2.5"}));
        QCOMPARE(sides.after()->overlay().selectedRows, (std::vector<Row>{0, 1}));
        QCOMPARE(sides.before()->terrain()[0].own.slowest, Speed(3000));
        QCOMPARE(sides.after()->terrain()[0].own.slowest, Speed(4000));
        QTRY_VERIFY_WITH_TIMEOUT(!sides.isBusy(), 30'000);
        QVERIFY(sides.figuresBefore().value(1).startsWith("Bots’ difficulty"));

        sides.takeBack(0);
        QCOMPARE(wordsOf(sides, "words"), QStringList{"Lane 1: speed 2 to 2.5"});
        sides.takeBackAll();
        QCOMPARE(review.summary(), "Nothing differs.");
        editing.document.undo();
        editing.document.undo();
        QCOMPARE(sides.rowCount(), 2);
    }

    void aRevisionIsReadFromGitWithoutTouchingTheFolder() {
        const ScratchFolder repository;
        repository.write("levels/project.json", R"({"format": 1})");
        repository.write("levels/deep/é a.chunk.json",
                         R"({"format": 1, "lanes": [{"kind": "road", "speed": 3}]})");
        repository.write("elsewhere.chunk.json", "not ours");
        QVERIFY(git(repository.path(), {"init", "-q"}) && git(repository.path(), {"add", "."}) &&
                git(repository.path(), {"commit", "-qm", "First road"}));
        repository.write("levels/deep/é a.chunk.json",
                         R"({"format": 1, "lanes": [{"kind": "road", "speed": 5}]})");
        const QMap<QString, QByteArray> files = repository.everything();

        Editor editor;
        editor.files()->openPath(repository.path("levels"));
        Review& review = *editor.review();
        review.show();
        review.baseline()->choose(Baseline::Source::Revision);
        QVERIFY(loaded(review));
        QCOMPARE(review.baseline()->trouble(), "");
        QCOMPARE(wordsOf(*review.sides(), "words"), QStringList{"Lane 0: speed 3 to 5"});
        QVERIFY(review.baseline()->commits().value(0).endsWith("First road"));

        for (const QString revision : {"HEAD~7", "--help"}) {
            review.baseline()->chooseRevision(revision);
            QVERIFY(loaded(review));
            QVERIFY(review.baseline()->trouble().startsWith(revision + ": git says: "));
            QCOMPARE(review.rowCount(), 0);
        }
        QCOMPARE(repository.everything(), files);
    }

    void aChunkThatOnlyAnotherFolderHasCanBeBroughtBack() {
        Editing editing({{"a", oneRoad}});
        const ScratchProject other({{"a", oneRoad}, {"b", oneRoad}});
        Review& review = *editing.editor.review();
        review.show();
        review.baseline()->chooseFolder(other.path("nowhere"));
        QVERIFY(loaded(review));
        QVERIFY(review.baseline()->trouble().contains("nowhere"));

        review.baseline()->chooseFolder(other.path());
        QVERIFY(loaded(review));
        QCOMPARE(wordsOf(review, "details"), QStringList{"Chunk removed"});
        QVERIFY(review.sides()->before()->isPresent() && !review.sides()->after()->isPresent());
        review.sides()->takeBackAll();
        QCOMPARE(editing.document.project().chunks, other.load().project.chunks);
    }

    void aReloadSaysWhatChangedUntilTheNextEdit() {
        Editing editing({{"a", oneRoad}});
        Review& review = *editing.editor.review();
        editing.folder.writeChunk("a", R"([{"kind": "road", "speed": 4.5}])");
        editing.editor.watcher()->look();
        QCOMPARE(review.news(), "Reloaded from disk: chunk \"a\", lane 0: speed 3 to 4.5.");
        editing.setSpeed(0, 5000);
        QCOMPARE(review.news(), "");
        review.showReload();
        QCOMPARE(wordsOf(*review.sides(), "words"), QStringList{"Lane 0: speed 3 to 5"});
    }
};

LANESMITH_TEST(ReviewTest)

} // namespace lanesmith::testing

#include "review_test.moc"
