#include "app/fairness/fairness_desk.h"
#include "core/edit/lane_edits.h"
#include "core/edit/project_edits.h"
#include "tests/app/open_project.h"

namespace lanesmith {

using namespace testing;

class LiveWindowsTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static constexpr int patienceMs = 30'000;
    /// A long vehicle, which the scroll line leaves little time to wait for.
    static constexpr const char* longWait =
        R"([{"kind": "road", "direction": "right", "speed": 1, "period": 9000,
        "offset": 0, "objects": [{"phase": 4560, "length": 20}, {"phase": 1782, "length": 1.1}]}])";

    struct Desk {
        ScratchProject project{
            {{"a", longWait}, {"b", R"([{"kind": "grass"}, {"kind": "road", "interval": 400}])"}}};
        Document document;
        Notices notices;
        Preview preview{document};
        FairnessDesk fairness{document, preview, notices};
        LiveCrossing& crossing = *fairness.crossing();
        LiveWindows& windows = *fairness.windows();

        explicit Desk(const std::string& chunk) { document.load(project.load(), chunk); }

        [[nodiscard]] bool settle() const {
            return QTest::qWaitFor([&] { return windows.isSettled() && crossing.isSettled(); }, patienceMs);
        }

        void set(Field field, int value) {
            Chunk chunk = document.chunk();
            chunk.lanes.back() = withSetting(chunk.lanes.back(), field, Setting::fixed(value));
            document.editChunk("Set", chunk);
        }
    };

private slots:
    void theWorstIsThatOfTheWholeMapAndTheVerdictAgrees() {
        Desk desk("a");
        QCOMPARE(desk.windows.worstText(), "");
        desk.windows.goToWorst();
        QVERIFY(desk.settle());
        const WindowMap whole = windowMapOf(desk.preview.terrain(), {}, Columns::upTo(9)).value();
        for (const LiveWindows::Chart& chart : desk.windows.charts()) {
            QVERIFY(chart.map.reached[chart.column] == whole.reached[chart.column]);
        }
        QCOMPARE(desk.preview.now().tick, whole.worst.entry.tick);
        QCOMPARE(desk.windows.worstText(), "closed");
        QVERIFY(!desk.crossing.isCrossable());

        desk.document.select({"b"});
        desk.windows.goToWorst();
        QVERIFY(desk.settle());
        QCOMPARE(desk.windows.worstText(), desk.crossing.windowText());
    }

    void aCellLeadsToItsTightestEntry() {
        Desk desk("a");
        QVERIFY(desk.settle());
        for (const int cell : {0, 1, 7, 29, 30, 599}) {
            const LiveWindows::Chart& chart = desk.windows.charts().at(cell % 9);
            desk.windows.goToTightestIn(chart.column, cell);
            QVERIFY(desk.settle());
            QVERIFY(WindowMap::ticksOf(cell).contains(desk.preview.now().tick));
            QCOMPARE(desk.preview.column(), chart.column);
            QCOMPARE(desk.crossing.grade() == Grade::Good,
                     desk.windows.fairnessOf(chart.slackIn(cell)) == Fairness::Comfortable);
            QVERIFY(desk.crossing.solution()->trueSlack >= chart.slackIn(cell));
        }
    }

    void withoutAScrollLineNothingIsTightForLackOfPatience() {
        Desk desk("a");
        ProjectSettings settings = desk.document.project().settings;
        for (ScrollGear& gear : settings.rules.scrollGears) {
            gear.speed = {};
        }
        desk.document.editSettings("Rules", settings);
        QVERIFY(desk.settle());
        QCOMPARE(desk.windows.worstText(), "1 s+");
        QCOMPARE(desk.crossing.windowText(), "1 s+");
        QTRY_VERIFY_WITH_TIMEOUT(!desk.fairness.check()->isBusy(), patienceMs);
        QCOMPARE(
            std::ranges::count(desk.fairness.check()->reportOf("a")->problems, tightCheck, &Problem::check),
            0);
    }

    void theWatchedColumnComesFirstAndNoneIsStarved() {
        Desk desk("b");
        desk.preview.setColumn(7);
        QVERIFY(desk.settle());
        const auto versionOf = [&](int column) { return desk.windows.charts()[column].version; };
        const int before = versionOf(7);

        // An edit for each answer, as in a drag that never rests.
        std::vector<int> order;
        bool editing = false;
        QObject hand;
        connect(&desk.windows, &LiveWindows::changed, &hand, [&] {
            if (!editing && order.size() < 16) {
                const auto& charts = desk.windows.charts();
                order.push_back(std::ranges::max(charts, {}, &LiveWindows::Chart::version).column);
                editing = true;
                desk.set(Field::Interval, 401 + static_cast<int>(order.size()));
                editing = false;
            }
        });
        editing = true;
        desk.set(Field::Interval, 401);
        editing = false;
        QVERIFY(desk.windows.isStale() && !desk.windows.worstText().isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(order.size(), 16U, patienceMs);
        QCOMPARE(order.front(), 7);
        for (int column = 0; column < 9; ++column) {
            QVERIFY(versionOf(column) > before);
        }
        QVERIFY(desk.settle() && !desk.windows.isStale());
    }

    void onlyAnotherRollIsChartedAgain() {
        Desk desk("b");
        QVERIFY(desk.settle());
        desk.document.selectLanes({1});
        QVERIFY(!desk.windows.isStale());
        desk.set(Field::Interval, 20);
        QVERIFY(desk.windows.isSettled());
        QCOMPARE(desk.windows.worstText(), "");
        desk.document.undo();
        QVERIFY(desk.settle());
        desk.document.select({"a"});
        QCOMPARE(desk.windows.worstText(), "");
    }

    void itLoopsOnlyWhereAProvenScenarioDrawsTheChunk() {
        Desk desk("b");
        desk.preview.playhead()->seek(worldLoop + Tick(5));
        QVERIFY(!desk.windows.loops() && !desk.windows.playheadInLoop());
        desk.document.apply("Scenario", putScenario("run", {.sequence = {"b"}, .fair = FairMode::Proven}));
        QVERIFY(desk.windows.loops() && desk.windows.playheadInLoop() == Tick(5));
        desk.document.select({"a"});
        QVERIFY(!desk.windows.loops());
    }
};

LANESMITH_TEST(LiveWindowsTest)

} // namespace lanesmith

#include "live_windows_test.moc"
