#include "tests/support/test.h"
#include "tests/ui/editor_driver.h"

namespace lanesmith::testing {

class SuggestUiTest : public QObject {
    Q_OBJECT
    Desktop m_desktop;

    static QString street(const ScratchFolder& folder) {
        folder.write("project.json", R"({"format": 1})");
        folder.write("street.chunk.json",
                     R"({"format": 1, "difficulty": 4, "tags": ["town"], "lanes": [{"kind": "grass"},
            {"kind": "road", "speed": 3}, {"kind": "road", "speed": 3.5}, {"kind": "road", "speed": 2.5}, {"kind": "grass"}]})");
        folder.write("s.scenario.json", R"({"format": 1, "pool": [{"chunk": "street"}], "variance": 0,
            "curve": [{"row": 0, "difficulty": 4}, {"row": 50, "difficulty": 5}]})");
        return folder.path();
    }

    [[nodiscard]] static bool waitFor(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, patienceMs);
    }

private slots:
    void aSuggestionKeepsToItsLocksAndIsKeptAsOneStep() {
        const ScratchFolder folder;
        EditorDriver ui(street(folder));
        const Lane locked = ui.lane(1);
        ContactSheet& sheet = *ui.editor.suggestions();
        ui.press("Ctrl+J");
        ui.click("brief.lock.1");
        QVERIFY(waitFor([&] { return sheet.rowCount() > 1; }));
        const QImage picture = ui.pixelsOf("suggest.card.0");
        QVERIFY(waitFor([&] { return ui.pixelsOf("suggest.card.0") != picture; }));

        ui.click("suggest.card.0");
        QCOMPARE(ui.document.project().chunks.size(), 2U);
        QVERIFY(ui.document.selection().chunk != "street");
        QCOMPARE(ui.lane(1), locked);
        QCOMPARE(ui.document.chunk().tags, std::vector<std::string>{"town"});
        ui.press("Ctrl+Z");
        QVERIFY(!ui.document.isModified());

        const QString second = ui.textOf("suggest.card.1");
        ui.click("suggest.more.1");
        QCOMPARE(sheet.form()->likeTitle(), second);
        ui.click("suggest.back");
        QCOMPARE(ui.textOf("suggest.card.1"), second);
        ui.press("Esc");
        QVERIFY(waitFor([&] { return !sheet.isOpen() && !sheet.isBusy(); }));
        ui.press("Ctrl+Shift+J");
        QVERIFY(ui.item("suggest.done").isVisible());
    }

    void fillingTheGapsAddsToThePool() {
        const ScratchFolder folder;
        EditorDriver ui(street(folder));
        ui.document.select({.scenario = "s"});
        ui.click("tab.ramp");
        ui.click("fillGapsButton");
        QVERIFY(waitFor([&] { return ui.editor.suggestions()->rowCount() > 1; }));
        ui.click("suggest.keepAll");
        const std::vector<PoolEntry> pool = ui.document.scenario().pool;
        QVERIFY(pool.size() > 2);
        QCOMPARE(ui.document.project().chunks.at(pool.back().chunk).difficulty(), 5);
        ui.click("suggest.done");
        ui.press("Ctrl+Z");
        QVERIFY(!ui.document.isModified());
    }

    void undoingAScenarioUnderTheSheetTakesItFromTheBrief() {
        const ScratchFolder folder;
        EditorDriver ui(street(folder));
        ui.press("Ctrl+Alt+N");
        ContactSheet& sheet = *ui.editor.suggestions();
        sheet.suggestAny();
        sheet.form()->setScenario(1);
        QVERIFY(sheet.form()->brief().scenario != "s");
        ui.settle();
        ui.press("Ctrl+Z");
        QCOMPARE(sheet.form()->property("scenarios").toStringList().size(), 2);
        QCOMPARE(sheet.form()->scenario(), 0);
    }

    void tuningToADifficultyStatesIt() {
        const ScratchFolder folder;
        EditorDriver ui(street(folder));
        ui.press("Ctrl+T");
        ui.click("tune.aim.1");
        ui.click("tune.difficulty.5");
        QVERIFY(waitFor([&] { return !ui.editor.fairness()->tuning()->isBusy(); }));
        QVERIFY2(ui.textOf("tune.outcome").startsWith("These values take the bots’ rating from"),
                 qPrintable(ui.textOf("tune.outcome")));
        ui.click("tune.apply");
        QCOMPARE(ui.document.chunk().difficulty(), 6);
        QCOMPARE(ui.document.undoLabel(), "Tune to Difficulty 6");
    }

    void aReloadLeadsToBothVersionsSideBySide() {
        const ScratchFolder folder;
        EditorDriver ui(street(folder));
        folder.write("street.chunk.json",
                     folder.read("street.chunk.json").replace("\"road\", \"speed\": 3.5", "\"river\""));
        ui.click("news.compare");
        QCOMPARE(ui.textOf("compare.change.0"), "Lane 2: kind road to river");
        const auto isWater = [](QColor colour) { return colour.blue() > colour.red() + 80; };
        const auto waterIn = [&](const QString& pane) { return shareWhere(ui.pixelsOf(pane), isWater); };
        QVERIFY(waitFor([&] { return waterIn("compare.after") > waterIn("compare.before") + 0.02; }));

        ui.click("compare.takeBack.0");
        QCOMPARE(ui.lane(2).kind(), LaneKind::Road);
        QCOMPARE(ui.item("compare.empty").property("title"), "Nothing differs.");
        ui.click("compare.source.0");
        QCOMPARE(ui.textOf("compare.change.0"), "Lane 2: kind river to road");
    }
};

LANESMITH_TEST(SuggestUiTest)

} // namespace lanesmith::testing

#include "suggest_test.moc"
