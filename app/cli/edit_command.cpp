#include "app/cli/display.h"
#include "app/cli/input.h"
#include "app/shell/editor.h"
#include "app/shell/view_engine.h"

#include <QGuiApplication>

namespace lanesmith::cli {
namespace {

Exit edit(const Arguments& arguments) {
    return withDisplay(arguments, [&] {
        Editor editor;
        if (!arguments.target.empty()) {
            if (const Diagnostics failures = editor.files()->tryOpen(arguments.target); !failures.empty()) {
                return report(failures);
            }
        }
        ViewEngine engine;
        if (engine.openWindow("Main.qml", {{"editor", QVariant::fromValue(&editor)}}) == nullptr) {
            return Exit::Failed;
        }
        QGuiApplication::exec();
        return Exit::Fine;
    });
}

const Registration editCommand({
    .targetName = "PROJECT",
    .targetHelp = "A project's folder or a *.chunk.json file to edit",
    .targetKinds = {"chunk"},
    .run = edit,
});

} // namespace
} // namespace lanesmith::cli
