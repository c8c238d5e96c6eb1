pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    readonly property LaneList lanes: actions.editor.lanes

    title: qsTr("Chunk")

    MenuEntry {
        action: menu.actions.addChunk
    }
    MenuEntry {
        action: menu.actions.duplicateChunk
    }
    MenuEntry {
        action: menu.actions.renameChunk
    }
    MenuEntry {
        action: menu.actions.removeChunk
    }
    MenuRule {
    }
    Action {
        enabled: menu.actions.editingChunk
        icon.name: "mirror"
        shortcut: "Ctrl+M"
        text: qsTr("Mirror Chunk")

        onTriggered: menu.actions.editor.tools.mirror()
    }
    Action {
        enabled: menu.actions.editingChunk
        shortcut: "Ctrl+Shift+M"
        text: qsTr("Reverse Chunk")

        onTriggered: menu.actions.editor.tools.reverse()
    }
    AppMenu {
        enabled: menu.actions.editingChunk
        title: qsTr("Apply Pattern")

        Repeater {
            model: menu.actions.editor.tools.patterns

            MenuEntry {
                required property int index
                required property string modelData

                text: modelData

                onTriggered: menu.actions.editor.tools.applyPattern(index)
            }
        }
    }
    MenuRule {
    }
    Repeater {
        model: menu.lanes.kinds

        MenuEntry {
            id: entry

            required property int index
            required property string modelData

            action: Action {
                enabled: menu.actions.editingChunk && menu.lanes.canAdd
                icon.name: entry.modelData
                shortcut: String(entry.index + 1)
                text: qsTr("Add %1 Lane").arg(menu.lanes.labelOf(entry.modelData))

                onTriggered: menu.lanes.add(entry.modelData)
            }
        }
    }
}
