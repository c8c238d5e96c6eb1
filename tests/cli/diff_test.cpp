#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lanesmith::testing {

class DiffTest : public QObject {
    Q_OBJECT

    static QByteArray street(const QByteArray& speed) {
        return R"({"format": 1, "lanes": [{"kind": "grass"}, {"kind": "road", "interval": 400, "speed": )" +
               speed + "}]}";
    }

    static void writeVersions(const ScratchFolder& folder) {
        for (const QString side : {"old", "new"}) {
            folder.write(side + "/project.json", R"({"format": 1})");
            folder.write(side + "/only-" + side + ".chunk.json", street("3"));
        }
        folder.write("old/same.chunk.json", street("3"));
        folder.write("new/moved/same.chunk.json", QJsonDocument::fromJson(street("3")).toJson());
        folder.write("old/street.chunk.json", street("2"));
        folder.write("new/street.chunk.json", street("3.5"));
    }

private slots:
    void twoProjectsListOnlyWhatDiffers() {
        const ScratchFolder folder;
        writeVersions(folder);
        const Finished run = runLanesmith({"diff", folder.path("old"), folder.path("new"), "--json"});
        QCOMPARE(run.status, 0);
        const QJsonArray chunks = QJsonDocument::fromJson(run.out)["chunks"].toArray();
        QStringList changes;
        for (const QJsonValue chunk : chunks) {
            changes << chunk["id"].toString() + ' ' + chunk["change"].toString();
        }
        QCOMPARE(changes, (QStringList{"only-new added", "only-old removed", "street changed"}));
        QCOMPARE(QJsonDocument(chunks[2]["lanes"].toArray()),
                 QJsonDocument::fromJson(R"([{"key": 1, "change": "changed", "lane": 1,
            "old_lane": 1, "fields": [{"field": "speed", "old": 2, "new": 3.5}]}])"));
        QCOMPARE(runLanesmith({"diff", folder.path("old"), folder.path("old"), "--json"}).out.simplified(),
                 "{ \"chunks\": [] }");
    }

    void twoChunksAreComparedWhateverTheyAreCalled() {
        const ScratchFolder folder;
        writeVersions(folder);
        const Finished run = runLanesmith(
            {"diff", folder.write("from-git", street("2")), folder.path("new/street.chunk.json")});
        QCOMPARE(run.status, 0);
        QVERIFY2(QString(run.out).contains(
                     QRegularExpression("\n  lane 1: speed 2 to 3.5; window [0-9]+ to [0-9]+ ms; ")),
                 run.out);
    }

    void aCopyOutsideItsProjectKeepsItsLaneTypes() {
        const ScratchFolder folder;
        const QString chunk = sourcePath("sample_chunks/chunks/turtle-bay.chunk.json");
        QCOMPARE(runLanesmith({"diff", folder.write("copy.chunk.json", contentsOf(chunk)), chunk}).out,
                 "Nothing differs.\n");
    }

    void aBrokenFileIsNamedAndNotCalledRemoved() {
        const ScratchFolder folder;
        writeVersions(folder);
        const QString broken = folder.write("new/street.chunk.json", "{");
        const Finished run = runLanesmith({"diff", folder.path("old"), folder.path("new")});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.startsWith(broken.toUtf8() + ": line 1"), run.err);
        QVERIFY(run.out.contains("only-new") && !run.out.contains("street"));
        QVERIFY(runLanesmith({"diff", folder.path("old"), folder.path("old/same.chunk.json")})
                    .err.contains("give two projects or two chunks"));
    }
};

LANESMITH_TEST(DiffTest)

} // namespace lanesmith::testing

#include "diff_test.moc"
