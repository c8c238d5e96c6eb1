pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: fileMenu

    required property Actions actions
    readonly property ProjectFiles files: actions.editor.files

    title: qsTr("&File")

    MenuEntry {
        action: fileMenu.actions.newProject
    }
    MenuEntry {
        action: fileMenu.actions.openProject
    }
    AppMenu {
        enabled: fileMenu.files.recent.length > 0
        implicitWidth: 460
        title: qsTr("Open Recent")

        Repeater {
            model: fileMenu.files.recent

            MenuEntry {
                required property int index
                required property string modelData

                text: modelData

                onTriggered: fileMenu.actions.dialogs.openRecent(index)
            }
        }
    }
    MenuRule {
    }
    Action {
        enabled: fileMenu.actions.editor.document.open
        objectName: "save"
        shortcut: "Ctrl+S"
        text: qsTr("Save")

        onTriggered: fileMenu.actions.dialogs.save()
    }
    Action {
        enabled: fileMenu.actions.editor.document.open
        objectName: "saveAs"
        shortcut: "Ctrl+Shift+S"
        text: qsTr("Save As…")

        onTriggered: fileMenu.actions.dialogs.saveAs()
    }
    Action {
        enabled: fileMenu.actions.editing
        objectName: "reload"
        shortcut: "Ctrl+R"
        text: qsTr("Reload from Disk")

        onTriggered: fileMenu.actions.dialogs.reload()
    }
    Action {
        enabled: fileMenu.actions.editing
        icon.name: "compare"
        objectName: "compare"
        shortcut: "Ctrl+Shift+C"
        text: qsTr("Compare…")

        onTriggered: fileMenu.actions.editor.review.show()
    }
    MenuRule {
    }
    Action {
        enabled: fileMenu.actions.editor.document.open
        icon.name: "export"
        objectName: "export"
        shortcut: "Ctrl+E"
        text: qsTr("Export Pack…")

        onTriggered: fileMenu.actions.dialogs.exportPack()
    }
    Action {
        enabled: fileMenu.actions.editor.document.open
        objectName: "exportPlaytest"
        shortcut: "Ctrl+Shift+E"
        text: qsTr("Export Playtest…")

        onTriggered: fileMenu.actions.dialogs.exportPlaytest()
    }
    MenuRule {
    }
    Action {
        objectName: "quit"
        shortcut: "Ctrl+Q"
        text: qsTr("Quit")

        onTriggered: fileMenu.actions.dialogs.closeWanted()
    }
}
