#include "app/playfield/playfield.h"
#include "app/playtest/game.h"
#include "app/shell/view_engine.h"
#include "app/themes/theme_loading.h"
#include "core/analysis/vetting.h"

#include <QEventLoop>
#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

/// The solver's way through the first 120 rows of the endless sample, to watch.
RunSetup watchedEndlessRun() {
    constexpr Row rows = 120;
    Project project = vetted(loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value->project);
    project.settings.theme = "reference"; // The built-in one stands in, unless the game is given that.
    const SharedPlan plan = planRun(project, "endless");
    const Stream world = streamOf(plan, 0, rows);
    const Route route = routeFrom(Run(plan, 0).player(), rows, world.terrain(), plan->rules()).value();
    return {.plan = plan, .watched = Attempt{.hops = route, .outcome = {.tick = route.back().tick}}};
}

/// The game's own window, at 1600x900 on a screen that has room.
struct GameInWindow {
    GameInWindow() {
        game.play(watchedEndlessRun());
        window = engine.openWindow("playtest/PlayWindow.qml", {{"game", QVariant::fromValue(&game)}});
        for (int warming = 0; warming < 10; ++warming) {
            awaitFrame();
        }
    }

    void awaitFrame() const {
        QEventLoop loop;
        QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
        loop.exec();
    }

    void keepRunning() {
        if (game.live().isOver() || game.isPaused()) {
            game.restart();
        }
    }

    Game game;
    ViewEngine engine;
    QQuickWindow* window = nullptr;
};

/// All that Lanesmith does for a 60 Hz frame: the ticks, the display's bindings, the instances and the sound.
void ownWorkForAFrame(benchmark::State& state) {
    GameInWindow open;
    auto* playfield = open.window->findChild<Playfield*>("playfield");
    std::vector<std::int16_t> sound(sampleRate / 60);
    for ([[maybe_unused]] const auto frame : state) {
        open.keepRunning();
        open.game.advance(1.0 / 60);
        playfield->updatePolish();
        open.game.mixer()->voices().mix(sound);
    }
}
BENCHMARK(ownWorkForAFrame)->Iterations(2000)->Unit(benchmark::kMillisecond);

/// Whole frames as they are shown. The CPU time is that of all threads, the renderer's included.
void framesOfTheGame(benchmark::State& state) {
    GameInWindow open;
    for ([[maybe_unused]] const auto frame : state) {
        open.keepRunning();
        open.awaitFrame();
    }
    state.counters["fps"] = {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
}
BENCHMARK(framesOfTheGame)
    ->Iterations(200)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// The player and every sort of object have one of the reference models.
ThemeLoad referenceTheme() {
    const std::map<std::string, std::vector<std::string>> keysByModel{
        {"kenney-platformer/character.glb", {"player", "rock", "barrier"}},
        {"kenney-platformer/coin.glb", {"coin", "bonus", "gem", "pad"}},
        {"kenney-platformer/flag.glb", {"checkpoint", "prop", "scenery"}},
        {"kenney-racing/vehicle-truck-red.glb", {"car", "truck"}},
        {"mmmm-vox/obj_tree1.vox", {"tree"}},
        {"mmmm-vox/veh_car1.vox", {"log", "hazard"}},
        {"mmmm-vox/veh_police1.vox", {"police_car"}},
        {"mmmm-vox/veh_train.vox", {"train"}}};
    ProjectFolder folder{.root = LANESMITH_SOURCE_DIR "/../shared/reference/models"};
    auto& looks = folder.project.themes["reference"].looks;
    for (const auto& [model, keys] : keysByModel) {
        std::ranges::for_each(
            keys, [&, &model = model](const std::string& key) { looks[key].models = {"../" + model}; });
    }
    for (const BuiltInModel& thing : thingModels()) {
        looks[std::string(thing.name)].models = {"../mmmm-vox/chr_chef.vox"};
    }
    return loadThemes(folder);
}

/// A run is drawn both ways in quick turns, so that both meet like scenes and the same load on the machine.
void framesWithModels(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr int framesATurn = 10;
    const ThemeLoad reference = referenceTheme();
    if (!reference.problems.empty()) {
        state.SkipWithError("There are no reference models in ../shared/reference");
        return;
    }
    // Both have the models at hand, so that changing over builds nothing.
    const auto unused =
        std::make_shared<const LoadedThemes>(LoadedThemes{{"unused", reference.themes->at("reference")}});
    GameInWindow open;
    std::array<std::chrono::duration<double>, 2> spent{};
    for ([[maybe_unused]] const auto turn : state) {
        for (const bool themed : {false, true}) {
            open.game.setThemes(themed ? reference.themes : unused);
            open.keepRunning();
            open.awaitFrame();
            open.awaitFrame();
            const auto start = Clock::now();
            for (int frame = 0; frame < framesATurn; ++frame) {
                open.awaitFrame();
            }
            spent[themed ? 1 : 0] += Clock::now() - start;
        }
    }
    const auto frames = static_cast<double>(framesATurn * state.iterations());
    state.counters["built_in_fps"] = frames / spent[0].count();
    state.counters["models_fps"] = frames / spent[1].count();
    state.counters["share"] = spent[0] / spent[1];
}
BENCHMARK(framesWithModels)->Iterations(40)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lanesmith::bench
