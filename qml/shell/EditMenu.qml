import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    readonly property Document document: actions.editor.document
    readonly property LaneList lanes: actions.editor.lanes

    implicitWidth: 330
    title: qsTr("&Edit")

    Action {
        enabled: menu.actions.editing && menu.document.undoLabel !== ""
        icon.name: "undo"
        objectName: "undo"
        shortcut: "Ctrl+Z"
        text: qsTr("Undo %1").arg(menu.document.undoLabel)

        onTriggered: {
            menu.actions.editor.notices.told(qsTr("Undone: %1").arg(menu.document.undoLabel));
            menu.document.undo();
        }
    }
    Action {
        enabled: menu.actions.editing && menu.document.redoLabel !== ""
        icon.name: "redo"
        objectName: "redo"
        shortcut: "Ctrl+Shift+Z"
        text: qsTr("Redo %1").arg(menu.document.redoLabel)

        onTriggered: menu.document.redo()
    }
    MenuRule {
    }
    MenuEntry {
        action: menu.actions.cutLanes
    }
    MenuEntry {
        action: menu.actions.copyLanes
    }
    MenuEntry {
        action: menu.actions.pasteLanes
    }
    MenuEntry {
        action: menu.actions.duplicateLanes
    }
    MenuEntry {
        action: menu.actions.removeLanes
    }
    MenuEntry {
        action: menu.actions.moveLanesFurther
    }
    MenuEntry {
        action: menu.actions.moveLanesNearer
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editingChunk
        shortcut: "Ctrl+A"
        text: qsTr("Select All Lanes")

        onTriggered: menu.lanes.pickAll()
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editingLanes
        icon.name: "tree"
        shortcut: "P"
        text: qsTr("Paint or Erase the Watched Tile")

        onTriggered: menu.lanes.toggleTile()
    }
    Action {
        enabled: menu.actions.editing
        icon.name: "left"
        shortcut: "Alt+Left"
        text: qsTr("Watch the Column to the Left")

        onTriggered: --menu.actions.editor.preview.column
    }
    Action {
        enabled: menu.actions.editing
        icon.name: "right"
        shortcut: "Alt+Right"
        text: qsTr("Watch the Column to the Right")

        onTriggered: ++menu.actions.editor.preview.column
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editing && menu.actions.editor.chunkInspector.properties.canDeclare
        icon.name: "tag"
        objectName: "declareProperties"
        text: qsTr("Declare Properties…")

        onTriggered: menu.actions.editor.scenarios.declarationsShown = true
    }
}
