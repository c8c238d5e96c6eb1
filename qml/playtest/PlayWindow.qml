import QtQuick
import Lanesmith

// The game alone, as `lanesmith play` opens it.
AppWindow {
    id: window

    required property Game game

    height: Math.min(900, Screen.desktopAvailableHeight)
    minimumHeight: 480
    minimumWidth: 800
    title: game.menu.projectName ? game.menu.projectName + " – Lanesmith" : "Lanesmith"
    visible: true
    width: Math.min(1600, Screen.desktopAvailableWidth)

    onClosing: game.stop()

    PlayfieldView {
        id: field

        anchors.fill: parent
        objectName: "playfield"
        stage: window.game
        underlaid: true
    }
    GameOverlay {
        anchors.fill: parent
        game: window.game
        leaveText: qsTr("Quit")

        onLeaveWanted: window.close()
    }
    Shortcut {
        sequence: "F3"

        onActivated: field.showsHitboxes = !field.showsHitboxes
    }
    Shortcut {
        sequence: "F11"

        onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }
}
