import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    required property Workspace workspace

    title: qsTr("View")

    MenuEntry {
        action: menu.actions.play
    }
    MenuEntry {
        action: menu.actions.rewind
    }
    MenuEntry {
        action: menu.actions.stepBack
    }
    MenuEntry {
        action: menu.actions.stepForward
    }
    MenuEntry {
        action: menu.actions.loop
    }
    MenuEntry {
        action: menu.actions.zoomIn
    }
    MenuEntry {
        action: menu.actions.zoomOut
    }
    MenuEntry {
        action: menu.actions.rollSeed
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editing
        shortcut: "G"
        text: qsTr("Game Camera")

        onTriggered: menu.workspace.playfield.setView(Playfield.Game)
    }
    Action {
        enabled: menu.actions.editing
        shortcut: "T"
        text: qsTr("Top View")

        onTriggered: menu.workspace.playfield.setView(Playfield.Top)
    }
    Action {
        enabled: menu.actions.editing
        shortcut: "O"
        text: qsTr("Free Orbit")

        onTriggered: menu.workspace.playfield.setView(Playfield.Orbit)
    }
}
