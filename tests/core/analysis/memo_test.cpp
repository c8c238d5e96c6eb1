#include "core/analysis/check.h"
#include "core/analysis/memo.h"
#include "core/analysis/scenario_checks.h"
#include "core/world/faults.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

#include <mutex>

namespace lanesmith::testing {

class MemoTest : public QObject {
    Q_OBJECT

    struct Notebook : Memo {
        std::optional<Answer> recall(std::string_view question) const override {
            const std::scoped_lock lock(mutex);
            const auto found = answers.find(std::string(question));
            return found == answers.end() ? std::nullopt : std::optional(found->second);
        }
        void remember(std::string_view question, const Answer& answer) const override {
            const std::scoped_lock lock(mutex);
            answers[std::string(question)] = answer;
            ++searches;
        }

        mutable std::mutex mutex;
        mutable std::map<std::string, Answer> answers;
        mutable int searches = 0;
    };

    struct Outcome {
        Problems problems;
        std::vector<std::optional<Sample>> samples;

        bool operator==(const Outcome&) const = default;
    };

    static Outcome checkedWith(std::shared_ptr<const Memo> memo, const Project& project) {
        useMemo(std::move(memo));
        const ProjectReport report = checkProject({.project = project}).value();
        Outcome outcome{report.problems};
        for (const auto& [id, chunk] : report.chunks) {
            outcome.samples.push_back(chunk.sample);
        }
        return outcome;
    }

    static Outcome checkedAfresh(const Project& project) {
        return checkedWith(std::make_shared<Memo>(), project);
    }

    /// Each search that is remembered finds something here that hangs on the details.
    static Project troubledProject() {
        Project project = projectOf(
            R"("pool": [{"tag": "t"}], "rules": [{"kind": "road", "optional": true, "set": [{"field": "speed", "value": 3}]}])",
            {{"busy", R"({"kind": "road", "cycle": 1, "interval": {"min": 320, "max": 500}})"},
             {"pads", R"({"kind": "pond", "pads": [3, 4], "rolled_count": 1})"},
             {"trees", R"({"kind": "grass", "blocked": [3], "rolled_count": 3})"}});
        project.scenarios["course"] = scenarioOf(R"("sequence": ["busy", "busy"], "rules": [
            {"set": [{"field": "speed", "value": 2.2}]}])");
        return project;
    }

    static bool askTheSame(const Question& one, const Question& other) {
        useMemo(std::make_shared<Notebook>());
        std::ignore = one.answer([] { return Answer{1}; }, {});
        return other.answer([] { return Answer{2}; }, {}) == Answer{1};
    }

    static void changeOneThing(Lane& lane, int width) {
        Layer& layer = lane.layer(anyIndex(lane.layerCount()));
        Part& part =
            layer.objects.empty() || anyIn(0, 1) == 0 ? layer : layer.objects[anyIndex(layer.objects.size())];
        const FieldSpec& spec = fieldsOf(part)[anyIndex(fieldsOf(part).size())];
        const int column = anyIndex(width);
        switch (anyIn(0, 4)) {
        case 0:
            layer.key += anyIn(1, 1000);
            break;
        case 1:
            layer.columns.set(column, layer.preset->stands() && !layer.columns.contains(column));
            lane.rocks = lane.rocks & lane.columns;
            break;
        case 2:
            lane = anyLayeredLane(width);
            break;
        default:
            part.settings[spec.field] = Setting::fixed(anyIn(spec.useful.min, spec.useful.max));
        }
    }

    using Change = std::function<void(Project&)>;

    static std::vector<Change> changes() {
        const auto raise = [](auto Rules::* member, auto unit, int most) -> Change {
            return [=](Project& project) { project.settings.rules.*member += unit * anyIn(1, most); };
        };
        const auto anyScenario = [](Project& project) -> Scenario& {
            return project.scenarios.at(anyIn(0, 1) == 0 ? "s" : "course");
        };
        const auto anyOfItsChunks = [](Project& project) -> Chunk& {
            return std::next(project.chunks.begin(), anyIndex(project.chunks.size()))->second;
        };
        return {
            raise(&Rules::playerWidth, milliTiles(1), 400),
            raise(&Rules::hopCooldown, oneTick, 60),
            raise(&Rules::scrollStart, milliTiles(-1), 2400),
            raise(&Rules::minWindowMs, std::int64_t{1}, 500),
            [](Project& project) { project.settings.rules.sideHops = false; },
            [](Project& project) { project.settings.rules.startColumn = anyIndex(defaultWidth); },
            [](Project& project) { project.settings.rules.scrollGears[0].speed = Speed(anyIn(1000, 9000)); },
            [=](Project& project) { changeOneThing(anyOfItsChunks(project).lanes[0], defaultWidth); },
            [=](Project& project) { anyOfItsChunks(project).lanes.push_back(anyLane(defaultWidth)); },
            [=](Project& project) { anyOfItsChunks(project).statedWidth = anyIn(5, 12); },
            [](Project& project) { std::swap(project.chunks.at("pads"), project.chunks.at("trees")); },
            [](Project& project) { project.chunks["wood"] = project.chunks.at("trees"); },
            [=](Project& project) { anyScenario(project).safeRows = static_cast<int>(anyIn(1, 20)); },
            [=](Project& project) { anyScenario(project).sequence.emplace_back("pads"); },
            [=](Project& project) { anyScenario(project).fair = FairMode::Sampled; },
            [=](Project& project) {
                anyScenario(project).rules[0].assignments[0].value = Setting::fixed(anyIn(1000, 4000));
            }};
    }

private slots:
    void cleanup() { useMemo(std::make_shared<Memo>()); }

    void aSecondCheckSearchesNothingAndSaysTheSame() {
        Project project = troubledProject();
        project.chunks["spikes"] = chunkOf(R"({"kind": "grass", "layers": [{"does": "kills",
            "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8], "pulse": {"period": 100, "on": 90}}]})");
        const Outcome afresh = checkedAfresh(project);
        for (const char* check : {"impossible", "tight", "hold-forward", "closed-seam", "closed-run"}) {
            QVERIFY2(std::ranges::count(afresh.problems, check, &Problem::check) > 0, check);
        }
        const auto notebook = std::make_shared<Notebook>();
        QVERIFY(checkedWith(notebook, project) == afresh);
        QVERIFY(std::exchange(notebook->searches, 0) > 0);
        QVERIFY(checkedWith(notebook, project) == afresh);
        QCOMPARE(notebook->searches, 0);
    }

    void noChangeMeetsAStaleAnswer() {
        const auto notebook = std::make_shared<Notebook>();
        std::ignore = checkedWith(notebook, troubledProject());
        QVERIFY(holds([&] {
            Project project = troubledProject();
            changes()[anyIndex(changes().size())](project);
            return checkedWith(notebook, project) == checkedAfresh(project);
        }));
    }

    void aWallThatMovesIsBlamedInItsNewLane() {
        const auto notebook = std::make_shared<Notebook>();
        const auto laneBlamed = [&](const std::string& lanes) {
            return checkedWith(notebook, {.chunks = {{"a", chunkOf(lanes)}}}).problems.at(0).lane.value();
        };
        QCOMPARE(laneBlamed(R"({"kind": "pond"}, {"kind": "grass"})"), 0);
        QCOMPARE(laneBlamed(R"({"kind": "grass"}, {"kind": "pond"})"), 1);
    }

    void otherLanesMakeAnotherQuestion() {
        QVERIFY(holds([] {
            const Chunk chunk = anyLayeredChunk();
            Chunk other = chunk;
            other.name = "A name changes no answer";
            if (!other.lanes.empty()) {
                changeOneThing(other.lanes[anyIndex(other.lanes.size())], other.width());
            }
            return askTheSame(Question("q").with(chunk), Question("q").with(other)) ==
                   (chunk.lanes == other.lanes);
        }));
    }

    void partsDoNotRunTogether() {
        QVERIFY(!askTheSame(Question("q").with(1).with(23), Question("q").with(12).with(3)));
    }

    void whatWasStoppedIsNotRemembered() {
        const auto notebook = std::make_shared<Notebook>();
        useMemo(notebook);
        std::stop_source stopped;
        stopped.request_stop();
        const Project project = troubledProject();
        QVERIFY(
            !checkChunk({"busy", project.chunks.at("busy"), project.settings.rules}, stopped.get_token()));
        QCOMPARE(notebook->searches, 0);
    }

    void anEditAmongManyChunksSearchesLittleAgain() {
        std::map<std::string, std::string> chunks;
        for (int number = 0; number < 300; ++number) {
            chunks[std::to_string(number)] =
                R"({"kind": "rail", "period": )" + std::to_string(2000 + number) + "}";
        }
        ProjectFolder folder{.project = projectOf(R"("pool": [{"tag": "t"}])", chunks)};
        const auto notebook = std::make_shared<Notebook>();
        useMemo(notebook);
        const auto searches = [&] {
            std::ignore = runChecks(scenarioChecks(folder));
            return std::exchange(notebook->searches, 0);
        };
        QVERIFY(searches() >= 300);
        folder.project.chunks.at("150").lanes[0].key = 1;
        // Its own seams, those of the eight chunks that are tried before it, and the runs that draw it.
        const int again = searches();
        QVERIFY2(again > 9 && again < 9 + 16, QByteArray::number(again));
    }
};

LANESMITH_TEST(MemoTest)

} // namespace lanesmith::testing

#include "memo_test.moc"
