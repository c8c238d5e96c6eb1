import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    readonly property bool editing: editor.document.open && !editor.playtest.active
    required property Editor editor
    readonly property alias playtest: playtest

    title: qsTr("&Play")

    Action {
        id: playtest

        enabled: menu.editor.playtest.active || menu.editor.document.hasChunk || menu.editor.document.hasScenario
        icon.name: menu.editor.playtest.active ? "stop" : "play"
        objectName: "playtest"
        shortcut: "F5"
        text: menu.editor.playtest.active ? qsTr("Back to Editing") : qsTr("Playtest")

        onTriggered: menu.editor.playtest.active ? menu.editor.playtest.stop() : menu.editor.playtest.start()
    }
    Action {
        enabled: menu.editing && menu.editor.playtest.canStartHere
        shortcut: "Shift+F5"
        text: qsTr("Play from Here")

        onTriggered: menu.editor.playtest.startHere()
    }
    Action {
        enabled: menu.editing
        shortcut: "Ctrl+F5"
        text: qsTr("Play a Scenario…")

        onTriggered: menu.editor.playtest.startAtMenu()
    }
    MenuRule {
    }
    Action {
        enabled: menu.editing && menu.editor.playtest.attempt.hasLastRun
        objectName: "showLastRun"
        text: qsTr("Show the Last Run on the Timeline")

        onTriggered: menu.editor.playtest.attempt.showLastRun()
    }
    Action {
        enabled: menu.editing
        icon.name: "folder"
        objectName: "openReplay"
        text: qsTr("Open a Replay…")

        onTriggered: browser.browse()
    }
    ReplayBrowser {
        id: browser

        shelf: menu.editor.playtest.replays
        title: qsTr("Open a replay")

        onAccepted: shelf.open([selectedFile])
    }
}
