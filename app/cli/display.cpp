#include "app/cli/display.h"

#include "app/shell/view_engine.h"

#include <QGuiApplication>

#include <iostream>

namespace lanesmith::cli {
namespace {

/// Qt aborts when it finds no display, after advice on reinstalling that is beside the point.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtWarningMsg) {
        std::cerr << message.toStdString() << '\n';
    } else if (type == QtFatalMsg) {
        std::cerr << "Lanesmith found no display to open a window on. The editor, play and render need one;\n"
                     "on a server, xvfb-run provides it. These commands need none:\n"
                     "  trace, solve, check, stream, export, replay\n"
                     "See lanesmith --help.\n";
        std::_Exit(static_cast<int>(Exit::Failed));
    }
}

} // namespace

Exit withDisplay(const Arguments& arguments, const std::function<Exit()>& command) {
    int argc = 1;
    std::array<char*, 2> argv{arguments.program, nullptr};
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QGuiApplication application(argc, argv.data());
    qInstallMessageHandler(usual);
    setUpApplication();
    return command();
}

} // namespace lanesmith::cli
