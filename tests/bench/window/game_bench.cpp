#include "app/playfield/playfield.h"
#include "app/playtest/game.h"
#include "app/shell/view_engine.h"
#include "core/analysis/vetting.h"

#include <QEventLoop>
#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

/// The solver's way through the first 120 rows of the endless sample, to watch.
RunSetup watchedEndlessRun() {
    constexpr Row rows = 120;
    const SharedPlan plan =
        planRun(vetted(loadProject(LANESMITH_SOURCE_DIR "/sample_chunks").value->project), "endless");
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

} // namespace
} // namespace lanesmith::bench
