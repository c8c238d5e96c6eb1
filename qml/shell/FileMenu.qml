pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    readonly property ProjectFiles files: actions.editor.files

    title: qsTr("File")

    MenuEntry {
        action: menu.actions.newProject
    }
    MenuEntry {
        action: menu.actions.openProject
    }
    AppMenu {
        enabled: menu.files.recent.length > 0
        implicitWidth: 460
        title: qsTr("Open Recent")

        Repeater {
            model: menu.files.recent

            MenuEntry {
                required property string modelData

                text: modelData

                onTriggered: menu.actions.dialogs.openPath(modelData)
            }
        }
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editor.document.open
        objectName: "save"
        shortcut: "Ctrl+S"
        text: qsTr("Save")

        onTriggered: menu.actions.dialogs.save()
    }
    Action {
        enabled: menu.actions.editor.document.open
        icon.name: "export"
        objectName: "export"
        shortcut: "Ctrl+E"
        text: qsTr("Export Pack…")

        onTriggered: menu.actions.dialogs.exportPack()
    }
    MenuRule {
    }
    Action {
        objectName: "quit"
        shortcut: "Ctrl+Q"
        text: qsTr("Quit")

        onTriggered: menu.actions.dialogs.closeWanted()
    }
}
