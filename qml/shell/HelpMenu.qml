import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions

    signal manualWanted
    signal paletteWanted

    title: qsTr("&Help")

    Action {
        icon.name: "info"
        objectName: "manual"
        shortcut: "Shift+F1"
        text: qsTr("Manual")

        onTriggered: menu.manualWanted()
    }
    Action {
        enabled: !menu.actions.editor.playtest.active
        icon.name: "search"
        shortcut: "Ctrl+K"
        text: qsTr("Find a Command…")

        onTriggered: menu.paletteWanted()
    }
    Action {
        enabled: menu.actions.editing
        icon.name: "flag"
        shortcut: "F1"
        text: qsTr("First-Chunk Guide")

        onTriggered: menu.actions.guideWanted = !menu.actions.guideWanted
    }
    Action {
        enabled: menu.actions.editing
        text: qsTr("Welcome Page")

        onTriggered: menu.actions.welcomeWanted = true
    }
}
