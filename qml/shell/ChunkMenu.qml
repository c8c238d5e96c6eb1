pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions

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
    // Shortcuts do not reach the actions of entries that a Repeater makes.
    AddLaneAction {
        actions: menu.actions
        place: 0
    }
    AddLaneAction {
        actions: menu.actions
        place: 1
    }
    AddLaneAction {
        actions: menu.actions
        place: 2
    }
    AddLaneAction {
        actions: menu.actions
        place: 3
    }
    AddLaneAction {
        actions: menu.actions
        place: 4
    }
    AddLaneAction {
        actions: menu.actions
        place: 5
    }
}
