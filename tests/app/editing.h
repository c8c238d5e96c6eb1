#pragma once

#include "app/shell/editor.h"
#include "tests/app/open_project.h"

#include <QSignalSpy>

namespace lanesmith::testing {

/// The editor's view-models, without a window, on a scratch project.
struct Editing {
    explicit Editing(LanesById lanesById) : folder(lanesById) { open(); }

    void open() { editor.files()->openPath(folder.path()); }
    [[nodiscard]] const Lane& lane(int index) const { return document.chunk().lanes.at(index); }
    [[nodiscard]] FieldEditor& field(Field which) { return editor.laneInspector()->editorOf(which); }
    void setSpeed(int lane, int thousandths) {
        document.selectLanes({lane});
        field(Field::Speed).set(FieldEditor::Part::Value, thousandths);
    }

    ScratchProject folder;
    Editor editor;
    Document& document = *editor.document();
    QSignalSpy warnings{editor.notices(), &Notices::warned};
    QSignalSpy failures{editor.notices(), &Notices::failed};
};

inline constexpr const char* oneRoad = R"([{"kind": "road", "speed": 3}])";

} // namespace lanesmith::testing
