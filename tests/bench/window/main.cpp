#include "app/shell/view_engine.h"
#include "tests/bench/window/first_frame.h"

#include <QGuiApplication>
#include <QStandardPaths>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    using namespace lanesmith;
    QStandardPaths::setTestModeEnabled(true);
    const QGuiApplication application(argc, argv);
    setUpApplication();
    if (argc == 3 && std::string_view(argv[1]) == bench::firstFrameFlag) {
        bench::showFirstFrame(QGuiApplication::arguments().back());
        return 0;
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
