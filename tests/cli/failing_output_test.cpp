#include "tests/failing_disk/failing_disk.h"
#include "tests/support/test.h"
#include "tests/support/user_folders.h"

#include <QProcess>
#include <sys/stat.h>

namespace lanesmith::testing {

class FailingOutputTest : public QObject {
    Q_OBJECT
    UserFolders m_user;
    ScratchFolder m_project;

    /// `$0` is the program, `$1` a project and `$2` a folder to write in.
    [[nodiscard]] Finished inShell(const QString& script, const ScratchFolder& out) const {
        QProcess shell;
        shell.start("bash", {"-c", "IFS=; " + script, LANESMITH_PROGRAM, m_project.path(), out.path()});
        shell.waitForFinished(120'000);
        return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
    }

    static void addCommands(const std::function<void(const char*, const QString&)>& addRows) {
        QTest::addColumn<QString>("command");
        addRows("small pack", "$0 export $1 --scenario small -o $2/old");
        addRows("large pack", "$0 export $1 -o $2/old");
        addRows("picture", "$0 render $1/a.chunk.json -o $2/old");
    }

private slots:
    void initTestCase() {
        m_project.write("project.json", R"({"format": 1, "name": "Test"})");
        m_project.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "grass"}]})");
        m_project.write("small.scenario.json", R"({"format": 1, "sequence": ["a"]})");
        m_project.write("b.chunk.json", QByteArray(R"({"format": 1, "lanes": [], "properties": {"x": "@"}})")
                                            .replace('@', QByteArray(40'000, 'x')));
    }

    void eachStepFailsWithItsCause_data() {
        addCommands([](const char* name, const QString& command) {
            for (const WriteStep& step : writeSteps) {
                QTest::addRow("%s, %s", name, step.name)
                    << QString("LD_PRELOAD='" FAILING_DISK "' FAILING_FOLDER=$2 FAILING_STEP='%1' %2 #%3")
                           .arg(step.name, command, std::generic_category().message(step.error).c_str());
            }
            QTest::addRow("%s, size limit", name) << "ulimit -f 1; " + command + " #File too large";
        });
    }

    void eachStepFailsWithItsCause() {
        QFETCH(QString, command);
        const ScratchFolder out;
        out.write("old", "whole");
        const Finished failed = inShell(command, out);
        QCOMPARE(failed.status, 2);
        QVERIFY2(failed.err.contains("old: cannot be written: " + command.section('#', 1).toUtf8()),
                 failed.err);
        QCOMPARE(failed.out, "");
        QCOMPARE(out.everything(), (QMap<QString, QByteArray>{{"old", "whole"}}));
    }

    void aPipeIsRefused_data() {
        addCommands([](const char* name, const QString& command) { QTest::newRow(name) << command; });
    }

    void aPipeIsRefused() {
        QFETCH(QString, command);
        const ScratchFolder out;
        QCOMPARE(mkfifo(qPrintable(out.path("old")), 0600), 0);
        const Finished refused = inShell(command, out);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("it is a pipe"), refused.err);
        QVERIFY(std::filesystem::is_fifo(out.stdPath("old")));
    }

    void aResultThatCannotBePrintedIsAFailure() {
        const Finished failed = inShell("ulimit -f 0; $0 solve $1/a.chunk.json >$2/result", {});
        QCOMPARE(failed.status, 2);
        QCOMPARE(failed.err, "standard output: cannot be written: File too large\n");
    }

    void aPictureIsNotNamedAsAnotherFormat() {
        const ScratchFolder out;
        const Finished refused = inShell("$0 render $1/a.chunk.json -o $2/x.JPG", out);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("PNG, the only format"), refused.err);
        QVERIFY(out.everything().isEmpty());
    }

    void pathsNeedNotBeUtf8() {
        const ScratchFolder out;
        const QStringList steps{"cd $2",
                                "e=$(printf 'caf\\351')",
                                "cp -r $1 $e",
                                "mv $e/b.chunk.json $e/$e.chunk.json",
                                "$0 export $e -o $e/$e.pack.json --json",
                                "$0 check $e --json",
                                "$0 stream $e/$e.pack.json --scenario small --chunks 1 --json",
                                "$0 render $e/$e.chunk.json -o $e.png --json",
                                "rm -r $e $e.png"};
        const Finished done = inShell(steps.join(" && "), out);
        QVERIFY2(done.status == 0, done.err);
        QVERIFY(done.out.isValidUtf8());
    }
};

LANESMITH_TEST(FailingOutputTest)

} // namespace lanesmith::testing

#include "failing_output_test.moc"
