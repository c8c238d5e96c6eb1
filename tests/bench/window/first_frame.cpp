#include "tests/bench/window/first_frame.h"

#include "app/shell/editor.h"
#include "app/shell/view_engine.h"

#include <QEventLoop>
#include <QTimer>

#include <atomic>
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
    const auto& quick = dynamic_cast<QQuickWindow&>(*window);
    std::atomic_bool furnished = false;
    // Both come on the render thread, so making the panels cannot hold up the word of the first frame.
    QObject listener;
    QObject::connect(
        &quick, &QQuickWindow::beforeSynchronizing, &listener,
        [&] { furnished = quick.property("furnished") != false; }, Qt::DirectConnection);
    QObject::connect(
        &quick, &QQuickWindow::frameSwapped, &listener,
        [&] { std::cout << (furnished ? "whole" : "drawn") << '\n'
                        << std::flush; }, Qt::DirectConnection);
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
