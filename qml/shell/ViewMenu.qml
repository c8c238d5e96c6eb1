import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    required property Workspace workspace

    title: qsTr("&View")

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
        action: menu.actions.snap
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
    Action {
        checkable: true
        checked: menu.workspace.playfield.showsHitboxes
        enabled: menu.actions.editor.document.open
        shortcut: "F3"
        text: qsTr("Show Hitboxes")

        onTriggered: menu.workspace.playfield.showsHitboxes = checked
    }
    Action {
        enabled: menu.actions.editing
        shortcut: "F4"
        text: qsTr("Themes")

        onTriggered: menu.actions.editor.themes.wanted()
    }
    MenuRule {
    }
    AppMenu {
        enabled: menu.actions.editing
        title: qsTr("Go To")

        Action {
            enabled: menu.actions.editing
            icon.name: "search"
            shortcut: "Ctrl+F"
            text: qsTr("Search Chunks")

            onTriggered: menu.workspace.sidebar.search()
        }
        Action {
            enabled: menu.actions.editingChunk
            shortcut: "Ctrl+G"
            text: qsTr("Go to the Lanes")

            onTriggered: menu.workspace.lanePanel.takeKeyboard()
        }
        Action {
            enabled: menu.actions.editing
            shortcut: "Ctrl+Shift+G"
            text: qsTr("Go to the Scenarios")

            onTriggered: menu.workspace.sidebar.showScenarios()
        }
        Action {
            enabled: menu.actions.editing
            shortcut: "Ctrl+I"
            text: qsTr("Go to the Inspector")

            onTriggered: menu.workspace.inspector.takeKeyboard()
        }
        Action {
            enabled: menu.actions.editing
            text: qsTr("Project Rules")

            onTriggered: menu.workspace.inspector.showRules()
        }
    }
    AppMenu {
        enabled: menu.actions.editing
        title: qsTr("Bottom Panel")

        Action {
            enabled: menu.actions.editing
            shortcut: "Alt+1"
            text: qsTr("Show the Timeline")

            onTriggered: menu.workspace.bottomPanel.show(0)
        }
        Action {
            enabled: menu.actions.editing
            shortcut: "Alt+2"
            text: qsTr("Show the Problems")

            onTriggered: menu.workspace.bottomPanel.show(1)
        }
        Action {
            enabled: menu.actions.editing
            shortcut: "Alt+3"
            text: qsTr("Show the Difficulty")

            onTriggered: menu.workspace.bottomPanel.show(2)
        }
        Action {
            enabled: menu.actions.editing
            shortcut: "Alt+4"
            text: qsTr("Show the Replays")

            onTriggered: menu.workspace.bottomPanel.show(3)
        }
        Action {
            enabled: menu.actions.editing
            shortcut: "Alt+5"
            text: qsTr("Show the Table of Chunks")

            onTriggered: menu.workspace.bottomPanel.show(4)
        }
    }
}
