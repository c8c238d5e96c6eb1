import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    readonly property ScenarioDesk desk: editor.scenarios
    readonly property bool editing: editor.document.open && !editor.playtest.active
    readonly property bool editingScenario: editing && editor.document.hasScenario
    required property Editor editor
    readonly property bool hasCopy: editingScenario && desk.strip.current >= 0

    title: qsTr("Scenario")

    Action {
        enabled: menu.editing
        icon.name: "add"
        objectName: "addScenario"
        shortcut: "Ctrl+Alt+N"
        text: qsTr("New Scenario")

        onTriggered: menu.desk.library.add()
    }
    Action {
        enabled: menu.editingScenario
        icon.name: "duplicate"
        text: qsTr("Duplicate Scenario")

        onTriggered: menu.desk.library.duplicate()
    }
    Action {
        enabled: menu.editingScenario
        icon.name: "delete"
        text: qsTr("Delete Scenario")

        onTriggered: menu.desk.library.remove()
    }
    Action {
        enabled: menu.editing && menu.desk.library.standardCount > 0
        text: qsTr("Add Standard Scenarios")

        onTriggered: menu.desk.library.addStandard()
    }
    MenuRule {
    }
    Action {
        enabled: menu.hasCopy
        icon.name: "forward"
        shortcut: "PgDown"
        text: qsTr("Next Chunk of the Run")

        onTriggered: menu.desk.strip.goTo(menu.desk.strip.current + 1)
    }
    Action {
        enabled: menu.hasCopy
        icon.name: "back"
        shortcut: "PgUp"
        text: qsTr("Previous Chunk of the Run")

        onTriggered: menu.desk.strip.goTo(menu.desk.strip.current - 1)
    }
    Action {
        enabled: menu.hasCopy
        text: qsTr("Open This Chunk")

        onTriggered: menu.desk.strip.openChunk()
    }
    Action {
        enabled: menu.hasCopy
        icon.name: "lock"
        text: qsTr("Make a Chunk from This Copy")

        onTriggered: menu.desk.strip.freeze()
    }
}
