import QtQuick
import QtQuick.Layouts
import Lanesmith

// How the run ended, what would have saved it, and what to do next. It stands beside the field.
GameCard {
    id: card

    readonly property Scoreboard board: game.scoreboard
    required property Game game

    signal saveWanted

    objectName: "endCard"
    width: 370

    Rectangle {
        Layout.alignment: Qt.AlignHCenter
        color: "#ff4f8b"
        implicitHeight: 34
        implicitWidth: 150
        objectName: "newBest"
        radius: 8
        rotation: -3
        visible: card.board.newBest

        GameText {
            anchors.centerIn: parent
            font.pixelSize: 18
            text: qsTr("New best!")
        }
    }
    GameText {
        Layout.fillWidth: true
        color: card.game.phase === Game.Died ? "white" : Theme.accent
        font.pixelSize: 30
        horizontalAlignment: Text.AlignHCenter
        objectName: "outcome"
        text: card.game.outcome
        wrapMode: Text.Wrap
    }
    PlainLabel {
        Layout.alignment: Qt.AlignHCenter
        color: Theme.accent
        font.pixelSize: 40
        objectName: "stars"
        text: card.board.stars
        visible: card.board.level && text !== ""
    }
    PlainLabel {
        Layout.fillWidth: true
        font.pixelSize: 14
        horizontalAlignment: Text.AlignHCenter
        objectName: "par"
        text: card.board.par
        visible: card.game.phase === Game.Crossed && text !== ""
        wrapMode: Text.Wrap
    }
    Heading {
        Layout.fillWidth: true
        color: Theme.muted
        font.pixelSize: 15
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Score %1   ·   Coins %2   ·   %3").arg(card.board.score).arg(card.board.coins.toFixed(0)).arg(card.board.timeText)
    }
    PlainLabel {
        Layout.fillWidth: true
        Layout.minimumHeight: card.game.phase === Game.Died ? 38 : 18
        font.pixelSize: 14
        horizontalAlignment: Text.AlignHCenter
        objectName: "advice"
        text: card.game.debrief.advice
        visible: card.game.phase === Game.Died || card.board.level
        wrapMode: Text.Wrap
    }
    GameButton {
        Layout.fillWidth: true
        keyName: qsTr("Enter")
        mixer: card.game.mixer
        objectName: "nextLevel"
        primary: true
        text: qsTr("Next level")
        visible: card.game.hasNextLevel

        onClicked: card.game.playNextLevel()
    }
    GameButton {
        Layout.fillWidth: true
        keyName: card.game.keys.restart
        mixer: card.game.mixer
        objectName: "again"
        primary: !card.game.hasNextLevel
        text: card.game.watching ? qsTr("Watch again") : qsTr("Play again")

        onClicked: card.game.restart()
    }
    GridLayout {
        columnSpacing: Theme.small
        columns: 2
        rowSpacing: Theme.small
        visible: !card.game.watching

        GameButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            enabled: card.game.debrief.canRewind
            keyName: card.game.keys.rewind
            mixer: card.game.mixer
            objectName: "rewind"
            text: qsTr("Rewind")

            onClicked: card.game.rewind()
        }
        GameButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            enabled: !card.board.level
            keyName: card.game.keys.newSeed
            mixer: card.game.mixer
            text: qsTr("New seed")

            onClicked: card.game.takeNewSeed()
        }
        GameButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            mixer: card.game.mixer
            objectName: "saveReplay"
            text: qsTr("Save replay…")

            onClicked: card.saveWanted()
        }
        GameButton {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            keyName: card.game.keys.pause
            mixer: card.game.mixer
            text: qsTr("Menu")

            onClicked: card.game.paused = true
        }
    }
    Note {
        Layout.fillWidth: true
        color: Theme.good
        horizontalAlignment: Text.AlignHCenter
        objectName: "savedAs"
        text: qsTr("Saved as %1").arg(card.game.debrief.savedAs)
        visible: card.game.debrief.savedAs !== ""
    }
}
