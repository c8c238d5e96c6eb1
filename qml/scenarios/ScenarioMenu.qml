import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    readonly property AttemptView attempt: actions.editor.playtest.attempt
    readonly property ScenarioDesk desk: actions.editor.scenarios
    readonly property bool hasCopy: actions.editingScenario && desk.strip.current >= 0

    title: qsTr("&Scenario")

    MenuEntry {
        action: menu.actions.addScenario
    }
    MenuEntry {
        action: menu.actions.duplicateScenario
    }
    MenuEntry {
        action: menu.actions.removeScenario
    }
    Action {
        enabled: menu.actions.editing && menu.desk.library.standardCount > 0
        text: qsTr("Add Standard Scenarios")

        onTriggered: menu.desk.library.addStandard()
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editingScenario && menu.desk.stages.canAdd
        text: qsTr("Add Stage")

        onTriggered: menu.desk.stages.add()
    }
    MenuEntry {
        action: menu.actions.fillGaps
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
        enabled: menu.hasCopy || menu.attempt.canOpenChunk
        text: qsTr("Open This Chunk")

        onTriggered: menu.hasCopy ? menu.desk.strip.openChunk() : menu.attempt.openChunk()
    }
    Action {
        enabled: menu.hasCopy
        icon.name: "lock"
        text: qsTr("Make a Chunk from This Copy")

        onTriggered: menu.desk.strip.freeze()
    }
}
