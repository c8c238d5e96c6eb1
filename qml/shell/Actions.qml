import QtQuick
import QtQuick.Controls
import Lanesmith

// The actions that buttons share with the menus. Those that only a menu offers are written there.
QtObject {
    id: actions

    readonly property Action addChunk: Action {
        enabled: actions.editing
        icon.name: "add"
        objectName: "addChunk"
        shortcut: "Ctrl+N"
        text: qsTr("New Chunk")

        onTriggered: {
            actions.editor.library.addChunk();
            actions.renameWanted();
        }
    }
    readonly property Action addScenario: Action {
        enabled: actions.editing
        icon.name: "add"
        objectName: "addScenario"
        shortcut: "Ctrl+Alt+N"
        text: qsTr("New Scenario")

        onTriggered: actions.editor.scenarios.library.add()
    }
    readonly property Action copyLanes: Action {
        enabled: actions.editingLanes
        objectName: "copyLanes"
        shortcut: "Ctrl+C"
        text: qsTr("Copy Lanes")

        onTriggered: actions.editor.tools.copy()
    }
    readonly property Action cutLanes: Action {
        enabled: actions.editingLanes
        objectName: "cutLanes"
        shortcut: "Ctrl+X"
        text: qsTr("Cut Lanes")

        onTriggered: actions.editor.tools.cut()
    }
    required property ProjectDialogs dialogs
    readonly property Action duplicateChunk: Action {
        enabled: actions.editingChunk
        icon.name: "duplicate"
        objectName: "duplicateChunk"
        shortcut: "Ctrl+Shift+D"
        text: qsTr("Duplicate Chunk")

        onTriggered: actions.editor.library.duplicateChunk()
    }
    readonly property Action duplicateLanes: Action {
        enabled: actions.editingLanes && actions.editor.lanes.canAdd
        icon.name: "duplicate"
        objectName: "duplicateLanes"
        shortcut: "Ctrl+D"
        text: qsTr("Duplicate Lanes")

        onTriggered: actions.editor.lanes.duplicate()
    }
    readonly property Action duplicateScenario: Action {
        enabled: actions.editingScenario
        icon.name: "duplicate"
        objectName: "duplicateScenario"
        text: qsTr("Duplicate Scenario")

        onTriggered: actions.editor.scenarios.library.duplicate()
    }
    readonly property bool editing: !welcoming && !editor.playtest.active
    readonly property bool editingChunk: editing && editor.preview.showsChunk
    readonly property bool editingLanes: editingChunk && editor.lanes.hasSelection
    readonly property bool editingScenario: editing && editor.document.hasScenario
    required property Editor editor
    property bool guideWanted
    readonly property Action loop: Action {
        enabled: actions.editing
        icon.name: "loop"
        objectName: "loop"
        shortcut: "L"
        text: actions.playhead.looping ? qsTr("Stop Looping") : qsTr("Loop")

        onTriggered: actions.editor.timeline.toggleLoop()
    }
    readonly property Action moreLikeThis: Action {
        enabled: actions.editingChunk
        icon.name: "suggest"
        objectName: "moreLikeThis"
        shortcut: "Ctrl+J"
        text: qsTr("More Like This…")

        onTriggered: actions.editor.suggestions.suggestLikeSelected()
    }
    readonly property Action fillGaps: Action {
        enabled: actions.editingScenario && !actions.editor.scenarios.ramp.finite
        icon.name: "suggest"
        objectName: "fillGaps"
        text: qsTr("Fill the Gaps…")

        onTriggered: actions.editor.suggestions.fillGaps()
    }
    readonly property Action suggestChunks: Action {
        enabled: actions.editing
        icon.name: "suggest"
        objectName: "suggestChunks"
        shortcut: "Ctrl+Shift+J"
        text: qsTr("Suggest Chunks…")

        onTriggered: actions.editor.suggestions.suggestAny()
    }
    readonly property Action mirrorChunk: Action {
        enabled: actions.editingChunk
        icon.name: "mirror"
        objectName: "mirrorChunk"
        shortcut: "Ctrl+M"
        text: qsTr("Mirror Chunk")

        onTriggered: actions.editor.tools.mirror()
    }
    readonly property Action moveLanesFurther: Action {
        enabled: actions.editingLanes
        icon.name: "up"
        objectName: "moveLanesFurther"
        shortcut: "Alt+Up"
        text: qsTr("Move Lanes Further")

        onTriggered: actions.editor.lanes.moveBy(1)
    }
    readonly property Action moveLanesNearer: Action {
        enabled: actions.editingLanes
        icon.name: "down"
        objectName: "moveLanesNearer"
        shortcut: "Alt+Down"
        text: qsTr("Move Lanes Nearer")

        onTriggered: actions.editor.lanes.moveBy(-1)
    }
    readonly property Action newProject: Action {
        icon.name: "add"
        objectName: "newProject"
        shortcut: "Ctrl+Shift+N"
        text: qsTr("New Project…")

        onTriggered: actions.dialogs.newProject()
    }
    readonly property Action openProject: Action {
        icon.name: "folder"
        objectName: "openProject"
        shortcut: "Ctrl+O"
        text: qsTr("Open Project…")

        onTriggered: actions.dialogs.openProject()
    }
    readonly property Action pasteLanes: Action {
        enabled: actions.editingChunk
        objectName: "pasteLanes"
        shortcut: "Ctrl+V"
        text: qsTr("Paste Lanes")

        onTriggered: actions.editor.tools.paste()
    }
    readonly property Action play: Action {
        enabled: actions.editing
        icon.name: actions.playhead.playing ? "pause" : "play"
        objectName: "play"
        shortcut: "Space"
        text: actions.playhead.playing ? qsTr("Pause") : qsTr("Play")

        onTriggered: actions.playhead.playing = !actions.playhead.playing
    }
    readonly property Playhead playhead: editor.preview.playhead
    readonly property Action removeChunk: Action {
        enabled: actions.editingChunk
        icon.name: "delete"
        objectName: "removeChunk"
        text: qsTr("Delete Chunk")

        onTriggered: actions.editor.library.removeChunk()
    }
    readonly property Action removeLanes: Action {
        enabled: actions.editingLanes
        icon.name: "delete"
        objectName: "removeLanes"
        shortcut: "Del"
        text: qsTr("Delete Lanes")

        onTriggered: actions.editor.lanes.remove()
    }
    readonly property Action removeScenario: Action {
        enabled: actions.editingScenario
        icon.name: "delete"
        objectName: "removeScenario"
        text: qsTr("Delete Scenario")

        onTriggered: actions.editor.scenarios.library.remove()
    }
    readonly property Action renameChunk: Action {
        enabled: actions.editingChunk
        icon.name: "rename"
        objectName: "renameChunk"
        shortcut: "F2"
        text: qsTr("Rename Chunk")

        onTriggered: actions.renameWanted()
    }
    readonly property Action reverseChunk: Action {
        enabled: actions.editingChunk
        objectName: "reverseChunk"
        shortcut: "Ctrl+Shift+M"
        text: qsTr("Reverse Chunk")

        onTriggered: actions.editor.tools.reverse()
    }
    readonly property Action rewind: Action {
        enabled: actions.editing
        icon.name: "rewind"
        objectName: "rewind"
        shortcut: "Home"
        text: qsTr("Go to Start")

        onTriggered: actions.playhead.rewind()
    }
    readonly property Action rollSeed: Action {
        enabled: actions.editing
        icon.name: "dice"
        objectName: "rollSeed"
        shortcut: "R"
        text: qsTr("Roll Another Seed")

        onTriggered: actions.editor.preview.rollSeed()
    }
    readonly property Action showCatalogue: Action {
        enabled: actions.editingChunk
        icon.name: "layers"
        objectName: "showCatalogue"
        text: qsTr("Things and Lane Types…")

        onTriggered: actions.catalogueWanted()
    }
    readonly property Action snap: Action {
        enabled: actions.editing
        icon.name: "snap"
        objectName: "snap"
        shortcut: "S"
        text: actions.editor.trackDrag.snaps ? qsTr("Stop Snapping") : qsTr("Snap to the Ruler and Other Lanes")

        onTriggered: actions.editor.trackDrag.snaps = !actions.editor.trackDrag.snaps
    }
    readonly property Action stepBack: Action {
        enabled: actions.editing
        icon.name: "back"
        objectName: "stepBack"
        shortcut: ","
        text: qsTr("Step Back a Frame")

        onTriggered: actions.playhead.step(-5)
    }
    readonly property Action stepForward: Action {
        enabled: actions.editing
        icon.name: "forward"
        objectName: "stepForward"
        shortcut: "."
        text: qsTr("Step Forward a Frame")

        onTriggered: actions.playhead.step(5)
    }
    property bool welcomeWanted
    readonly property bool welcoming: welcomeWanted || !editor.document.open
    property bool stripWanted: Preferences.recall("view/strip", 1) > 0
    readonly property Action zoomIn: Action {
        enabled: actions.editing
        icon.name: "zoom-in"
        objectName: "zoomIn"
        shortcut: "="
        text: qsTr("Zoom In on Time")

        onTriggered: actions.editor.timeline.zoomBy(1.5, actions.editor.timeline.playheadX)
    }
    readonly property Action zoomOut: Action {
        enabled: actions.editing
        icon.name: "zoom-out"
        objectName: "zoomOut"
        shortcut: "-"
        text: qsTr("Zoom Out on Time")

        onTriggered: actions.editor.timeline.zoomBy(1 / 1.5, actions.editor.timeline.playheadX)
    }

    signal catalogueWanted
    signal renameWanted

    // The keys that take from, add to or rearrange the selected lanes. A panel that is about something else keeps them.
    function editsLanes(key: int, modifiers: int): bool {
        if (modifiers === Qt.ControlModifier)
            return key === Qt.Key_X || key === Qt.Key_D;
        if (modifiers === Qt.AltModifier)
            return key === Qt.Key_Up || key === Qt.Key_Down;
        return key === Qt.Key_Delete || key === Qt.Key_P;
    }
}
