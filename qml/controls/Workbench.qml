import QtQuick
import Lanesmith

// A dialog that takes most of the window and edits the project, so that undo works in it.
Modal {
    id: bench

    required property Document document
    // For KeyRouter, which keeps shortcuts from other popups.
    readonly property bool takesUndo: true
    property int tallest: 860

    height: Math.min(tallest, parent.height - 2 * Theme.medium)
    width: Math.min(1440, parent.width - 2 * Theme.medium)

    Item {
        visible: false

        Shortcut {
            enabled: bench.visible
            sequence: "Ctrl+Z"

            onActivated: bench.document.undo()
        }
        Shortcut {
            enabled: bench.visible
            sequence: "Ctrl+Shift+Z"

            onActivated: bench.document.redo()
        }
    }
}
