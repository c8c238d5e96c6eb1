#include "tests/bench/window/first_frame.h"

#include "app/shell/editor.h"
#include "app/shell/view_engine.h"

#include <QSignalSpy>
#include <QTest>

#include <fstream>
#include <iostream>

namespace lanesmith::bench {
namespace {

constexpr const char* bareWindow = R"(
    import QtQuick
    import QtQuick3D
    Window {
        width: 1600; height: 900; visible: true
        View3D {
            anchors.fill: parent
            PerspectiveCamera { z: 300 }
            DirectionalLight {}
            Model { source: "#Cube"; materials: DefaultMaterial {} }
        }
    })";

/// Linux only. `getrusage` would give the peak of the parent process, if that is higher.
long peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    long kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

void report(QObject* window) {
    QSignalSpy(qobject_cast<QQuickWindow*>(window), &QQuickWindow::frameSwapped).wait(60'000);
    std::cout << "drawn\n" << std::flush;
    waitUntilAtRest();
    std::cout << peakMegabytes() << '\n';
}

} // namespace

void showFirstFrame(const QString& project) {
    if (project.isEmpty()) {
        QQmlApplicationEngine engine;
        engine.loadData(bareWindow);
        report(engine.rootObjects().front());
        return;
    }
    Editor editor;
    editor.files()->openPath(project);
    ViewEngine engine;
    report(engine.openWindow("Main.qml", {{"editor", QVariant::fromValue(&editor)}}));
}

void waitUntilAtRest() {
    for (std::clock_t before = 0; std::clock() - before > CLOCKS_PER_SEC / 20;) {
        before = std::clock();
        QEventLoop loop;
        QTimer::singleShot(500, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

} // namespace lanesmith::bench
