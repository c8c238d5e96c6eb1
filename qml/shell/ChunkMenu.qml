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
