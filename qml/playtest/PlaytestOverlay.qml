import QtQuick
import Lanesmith

// The game within the editor.
GameOverlay {
    required property Editor editor

    escapeLeaves: true
    game: editor.playtest
    leaveText: qsTr("Back to editing (Esc)")

    onLeaveWanted: editor.playtest.stop()
}
