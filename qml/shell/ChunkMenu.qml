pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

AppMenu {
    id: chunkMenu

    required property Actions actions

    title: qsTr("&Chunk")

    MenuEntry {
        action: chunkMenu.actions.addChunk
    }
    MenuEntry {
        action: chunkMenu.actions.duplicateChunk
    }
    MenuEntry {
        action: chunkMenu.actions.renameChunk
    }
    MenuEntry {
        action: chunkMenu.actions.removeChunk
    }
    MenuRule {
    }
    MenuEntry {
        action: chunkMenu.actions.suggestChunks
    }
    MenuEntry {
        action: chunkMenu.actions.moreLikeThis
    }
    MenuRule {
    }
    MenuEntry {
        action: chunkMenu.actions.mirrorChunk
    }
    MenuEntry {
        action: chunkMenu.actions.reverseChunk
    }
    AppMenu {
        enabled: chunkMenu.actions.editingChunk
        title: qsTr("Apply Pattern")

        Repeater {
            model: chunkMenu.actions.editor.tools.patterns

            MenuEntry {
                required property int index
                required property string modelData

                text: modelData

                onTriggered: chunkMenu.actions.editor.tools.applyPattern(index)
            }
        }
    }
    MenuRule {
    }
    // Shortcuts do not reach the actions of entries that a Repeater makes.
    AddLaneAction {
        actions: chunkMenu.actions
        place: 0
    }
    AddLaneAction {
        actions: chunkMenu.actions
        place: 1
    }
    AddLaneAction {
        actions: chunkMenu.actions
        place: 2
    }
    AddLaneAction {
        actions: chunkMenu.actions
        place: 3
    }
    AddLaneAction {
        actions: chunkMenu.actions
        place: 4
    }
    AddLaneAction {
        actions: chunkMenu.actions
        place: 5
    }
    MoreLanesMenu {
        actions: chunkMenu.actions
        enabled: chunkMenu.actions.editingChunk
        title: qsTr("Add Another Kind")
    }
}
