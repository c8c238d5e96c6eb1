import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Editor editor
    readonly property alias playtest: playtest

    title: qsTr("Play")

    Action {
        id: playtest

        enabled: menu.editor.document.hasChunk
        icon.name: menu.editor.playtest.active ? "stop" : "play"
        objectName: "playtest"
        shortcut: "F5"
        text: menu.editor.playtest.active ? qsTr("Back to Editing") : qsTr("Playtest")

        onTriggered: menu.editor.playtest.active ? menu.editor.playtest.stop() : menu.editor.playtest.start()
    }
}
