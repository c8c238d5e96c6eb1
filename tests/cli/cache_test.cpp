#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class CacheTest : public QObject {
    Q_OBJECT

    const QByteArray m_usersCaches = qgetenv("XDG_CACHE_HOME");

    static void writeProject(const ScratchFolder& project) {
        project.write("project.json", R"({"format": 1})");
        project.write("s.scenario.json", R"({"format": 1, "fair": true, "pool": [{"tag": "*"}]})");
        project.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "road", "interval": 440}]})");
        project.write("b.chunk.json", R"({"format": 1, "lanes": [{"kind": "river"}, {"kind": "rail"}]})");
    }

    /// All that a user sees of a check and an export, but for the progress bar of a slow one.
    static QByteArray outcomeOf(const ScratchFolder& project) {
        const ScratchFolder output;
        const Finished check = runLanesmith({"check", project.path(), "--json"});
        const Finished exported = runLanesmith({"export", project.path(), "-o", output.path("p.pack.json")});
        return QByteArray::number(check.status) + check.out + QByteArray::number(exported.status) +
               exported.err + output.read("p.pack.json");
    }

private slots:
    void cleanup() {
        qputenv("LANESMITH_CACHE", "off");
        qputenv("XDG_CACHE_HOME", m_usersCaches);
    }

    void noStateOfTheCacheChangesAnything() {
        const ScratchFolder project;
        const ScratchFolder caches;
        writeProject(project);
        const auto files = project.everything();
        qputenv("XDG_CACHE_HOME", caches.path().toUtf8());
        const QByteArray without = outcomeOf(project);
        QVERIFY(without.contains("lanesmith-pack"));
        QVERIFY(caches.everything().isEmpty());

        qunsetenv("LANESMITH_CACHE");
        QCOMPARE(outcomeOf(project), without);
        const auto records = caches.everything();
        QVERIFY(!records.isEmpty() && records.firstKey().startsWith("Lanesmith/answers/"));
        const auto written = last_write_time(caches.stdPath(records.firstKey()));
        QCOMPARE(outcomeOf(project), without);
        QVERIFY(last_write_time(caches.stdPath(records.firstKey())) == written);

        for (const QString& name : records.keys()) {
            caches.write(name, name == records.firstKey() ? records.first().chopped(1) : records.first());
        }
        QCOMPARE(outcomeOf(project), without);
        QVERIFY(caches.everything() == records);

        qputenv("LANESMITH_CACHE", (caches.write("file", "in the way") + "/cache").toUtf8());
        QCOMPARE(outcomeOf(project), without);
        QVERIFY(project.everything() == files);
    }
};

LANESMITH_TEST(CacheTest)

} // namespace lanesmith::testing

#include "cache_test.moc"
