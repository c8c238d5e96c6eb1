#include "app/playfield/playfield.h"
#include "app/shell/editor.h"
#include "app/shell/view_engine.h"
#include "app/timeline/timeline_canvas.h"
#include "tests/bench/layouts.h"
#include "tests/bench/window/first_frame.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace lanesmith::bench {
namespace {

struct ProjectOnDisk : QTemporaryDir {
    ProjectOnDisk(std::int64_t chunkCount, const Chunk& chunk) {
        Project project{.settings{.name = "Bench"}};
        for (std::int64_t index = 0; index < chunkCount; ++index) {
            project.chunks["chunk-" + std::to_string(index)] = chunk;
        }
        std::ignore = ProjectStore({.root = path().toStdString()}).save(project);
    }
};

struct EditorAtRest {
    explicit EditorAtRest(const QString& project) {
        editor.files()->openPath(project);
        editor.document()->selectLanes({1});
        window = engine.openWindow("Main.qml", {{"editor", QVariant::fromValue(&editor)}});
        waitUntilAtRest();
    }

    Editor editor;
    ViewEngine engine;
    QQuickWindow* window = nullptr;
};

/// One move of a slider, with every view bound: from the edit to the playfield's instances and the painted
/// timeline.
void editReachesTheViews(benchmark::State& state) {
    const ProjectOnDisk project(state.range(1), layout("grrtgwrr", static_cast<int>(state.range(0) / 8)));
    EditorAtRest open(project.path());
    auto* playfield = open.window->findChild<Playfield*>("playfield");
    auto* canvas = open.window->findChild<TimelineCanvas*>();
    QImage tracks(canvas->size().toSize(), QImage::Format_ARGB32_Premultiplied);
    open.editor.document()->beginGesture();
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        open.editor.laneInspector()
            ->editorOf(Field::Speed)
            .set(FieldEditor::Part::Value, 2000 + ++step % 2000);
        playfield->updatePolish();
        QPainter painter(&tracks);
        canvas->paint(&painter);
    }
}
BENCHMARK(editReachesTheViews)
    ->ArgNames({"lanes", "chunks"})
    ->Args({8, 1})
    ->Args({256, 1})
    ->Args({8, 1000})
    ->Iterations(200)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// From starting a process to its first frame, and to the first with every panel. With no chunks, the window
/// is a bare one.
void firstFrame(benchmark::State& state) {
    const ProjectOnDisk project(state.range(0), layout("grrtgwrrpg"));
    state.counters["whole_ms"] = {0, benchmark::Counter::kAvgIterations};
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        QProcess child;
        child.start(QGuiApplication::applicationFilePath(),
                    {firstFrameFlag, state.range(0) == 0 ? "" : project.path()});
        child.waitForReadyRead(-1);
        state.SetIterationTime(static_cast<double>(clock.elapsed()) / 1000);
        QByteArray said = child.readAll();
        while (!said.contains("whole") && child.waitForReadyRead(-1)) {
            said += child.readAll();
        }
        state.counters["whole_ms"].value += static_cast<double>(clock.elapsed());
        child.waitForFinished(-1);
        state.counters["peak_MB"] = (said + child.readAll()).trimmed().split('\n').back().toDouble();
    }
}
BENCHMARK(firstFrame)
    ->ArgName("chunks")
    ->Arg(0)
    ->Arg(100)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(firstFrame)
    ->ArgName("chunks")
    ->Arg(1000)
    ->Iterations(2)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// The CPU column is what all threads use in the time that the first gives.
void pausedEditor(benchmark::State& state) {
    const EditorAtRest open(LANESMITH_SOURCE_DIR "/sample_chunks");
    for ([[maybe_unused]] const auto iteration : state) {
        QEventLoop loop;
        QTimer::singleShot(3000, &loop, &QEventLoop::quit);
        loop.exec();
    }
}
BENCHMARK(pausedEditor)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lanesmith::bench
