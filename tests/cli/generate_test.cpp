#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace lanesmith::testing {

class GenerateTest : public QObject {
    Q_OBJECT

    static Finished generate(const ScratchFolder& folder, const QString& output, const QStringList& more) {
        return runLanesmith(QStringList{"generate", folder.path("game"), "-o", folder.path(output)} + more);
    }

    static QByteArray bare() { return R"({"format": 1})"; }

private slots:
    void theSameArgumentsGiveTheSameBytesWhichCheckAgreesWith() {
        const ScratchFolder folder;
        folder.write("game/project.json", bare());
        const QStringList brief{"--count", "3", "--difficulty", "3..5", "--seed", "7"};
        QCOMPARE(generate(folder, "new", brief).status, 0);
        const QMap<QString, QByteArray> written = folder.everything();
        QCOMPARE(written.size(), 4);
        QCOMPARE(generate(folder, "new", brief).status, 0);
        QCOMPARE(folder.everything(), written);

        folder.write("new/project.json", bare());
        const Finished check = runLanesmith({"check", folder.path("new"), "--bots", "--json"});
        QCOMPARE(check.status, 0);
        std::multiset<int> suggested;
        for (const QJsonValue sample : QJsonDocument::fromJson(check.out)["samples"].toArray()) {
            suggested.insert(sample["suggested_difficulty"].toInt());
        }
        QCOMPARE(suggested, (std::multiset{3, 4, 5}));
    }

    void aFileThatIsThereIsNeverReplaced() {
        const ScratchFolder folder;
        folder.write("game/project.json", bare());
        const QStringList brief{"--count", "1", "--difficulty", "4"};
        const QString name = "new/" + generate(folder, "new", brief).out.split(':').front();
        folder.write(name, "mine");
        QCOMPARE(generate(folder, "new", brief).status, 0);
        QCOMPARE(folder.read(name), "mine");
        QCOMPARE(folder.everything().size(), 3);
    }

    void whatCannotBeDoneIsExplainedAndWritesNothing() {
        const ScratchFolder folder;
        folder.write("game/project.json", bare());
        const auto refusal = [&](const QStringList& more) {
            const Finished run = generate(folder, "new", QStringList{"--count", "2"} + more);
            return QByteArray::number(run.status) + run.err;
        };
        const QByteArray impossible = refusal({"--difficulty", "30..40"});
        QVERIFY(impossible.startsWith('1') && impossible.contains("The nearest has difficulty 10"));
        QVERIFY(refusal({"--difficulty", "5..3"}).contains("the lower first"));
        QVERIFY(refusal({"--difficulty", "3", "--like", "gone"}).contains("has no chunk \"gone\""));
        QVERIFY(refusal({"--difficulty", "3", "--types", "lava"})
                    .contains("has no lane type \"lava\"; it has road"));
        QCOMPARE(folder.everything().size(), 1);
    }
};

LANESMITH_TEST(GenerateTest)

} // namespace lanesmith::testing

#include "generate_test.moc"
