#include "app/playfield/playfield.h"
#include "app/shell/editor.h"
#include "app/shell/view_engine.h"
#include "app/timeline/timeline_canvas.h"
#include "tests/bench/layouts.h"
#include "tests/bench/testers_files.h"
#include "tests/bench/window/first_frame.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <random>

namespace lanesmith::bench {
namespace {

struct ProjectOnDisk : QTemporaryDir {
    ProjectOnDisk(std::int64_t chunkCount, const Chunk& chunk) {
        Project project{.settings{.name = "Bench"}};
        for (std::int64_t index = 0; index < chunkCount; ++index) {
            project.chunks["chunk-" + std::to_string(index)] = chunk;
        }
        std::ignore = writeMissing(laidOut(path().toStdString(), project));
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

/// Panels that are made late are children of the window only as items.
TimelineCanvas* canvasIn(QQuickItem& item) {
    auto* found = qobject_cast<TimelineCanvas*>(&item);
    for (QQuickItem* child : item.childItems()) {
        found = found != nullptr ? found : canvasIn(*child);
    }
    return found;
}

/// From dropping 10,000 runs on the window to their figures, and the longest that it handles no event
/// meanwhile.
void runsReachTheWindow(benchmark::State& state) {
    const QUrl folder = urlOf(simulatedTesters());
    EditorAtRest open(LANESMITH_SOURCE_DIR "/sample_chunks");
    ReplayShelf& shelf = *open.editor.playtest()->replays();
    qint64 longest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        shelf.open({folder});
        while (shelf.chunks()->chosen() < 0) {
            QElapsedTimer turn;
            turn.start();
            QTest::qWait(1);
            longest = std::max(longest, turn.elapsed());
        }
    }
    state.counters["longest_turn_ms"] = static_cast<double>(longest);
}
BENCHMARK(runsReachTheWindow)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);

/// One move of a slider, with every view bound: from the edit to the playfield's instances and the painted
/// timeline.
void editReachesTheViews(benchmark::State& state) {
    const ProjectOnDisk project(state.range(1), layout("grrtgwrr", static_cast<int>(state.range(0) / 8)));
    EditorAtRest open(project.path());
    auto* playfield = open.window->findChild<Playfield*>("playfield");
    auto* canvas = canvasIn(*open.window->contentItem());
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

double heapMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// Random keys in the window. `grown` is what they add to the heap, and `kept` what is left of that once
/// opening the project again has emptied the undo history: a leak would show there.
void memoryOfEdits(benchmark::State& state) {
    const ProjectOnDisk project(20, layout("grrtgwrrpg"));
    EditorAtRest open(project.path());
    open.window->resize(open.window->minimumSize()); // Drawing is slow, and beside the point.
    open.window->requestActivate();
    std::ignore = QTest::qWaitForWindowActive(open.window);
    const QStringList keys =
        QString("1 2 3 4 5 6 Del Del Del Del Del Del Del Ctrl+D Up Up Down Down Alt+Up Alt+Down "
                "P Alt+Left Alt+Right R Ctrl+M Ctrl+Z Ctrl+Shift+Z Alt+1 Alt+2 Alt+3 Alt+5")
            .split(' ');
    std::minstd_rand dice;
    const auto edit = [&](std::int64_t count) {
        for (std::int64_t step = 0; step < count; ++step) {
            if (step % 40 == 0) {
                open.editor.library()->selectRow(static_cast<int>(dice() % 20));
                QTest::keySequence(open.window, QKeySequence("Ctrl+G"));
            }
            QTest::keySequence(open.window, QKeySequence(keys[static_cast<qsizetype>(dice() % keys.size())]));
            QTest::qWait(1);
        }
        waitUntilAtRest();
    };
    const auto reopen = [&] {
        open.editor.files()->openPath(project.path());
        open.engine.collectGarbage();
        waitUntilAtRest();
    };
    // Panels, icons and shaders are made on first use.
    edit(300);
    reopen();
    const double before = heapMegabytes();
    for ([[maybe_unused]] const auto iteration : state) {
        edit(state.range(0));
    }
    state.counters["grown_MB"] = heapMegabytes() - before;
    reopen();
    state.counters["kept_MB"] = heapMegabytes() - before;
}
BENCHMARK(memoryOfEdits)->ArgName("keys")->Arg(500)->Arg(2000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace lanesmith::bench
