#pragma once

#include "app/shell/editor.h"
#include "tests/ui/driver.h"

namespace lanesmith::testing {

/// A base of its own, so that the editor is made before its window and outlives it.
struct OpenEditor {
    /// Nothing is opened if `path` is empty.
    explicit OpenEditor(const QString& path) {
        if (!path.isEmpty()) {
            editor.files()->openPath(path);
        }
    }

    Editor editor;
    Document& document = *editor.document();
};

/// The editor's window, on a project or a chunk.
struct EditorDriver : OpenEditor, Driver {
    explicit EditorDriver(const QString& path = {})
        : OpenEditor(path), Driver("Main.qml", {{"editor", QVariant::fromValue(&editor)}}) {
        std::ignore = item("menu.File");
        settle();
    }

    [[nodiscard]] const Lane& lane(int index) const { return document.chunk().lanes.at(index); }
};

} // namespace lanesmith::testing
