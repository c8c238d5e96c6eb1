pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The menu before a run, and of a pause.
GameCard {
    id: card

    required property Game game
    required property string leaveText
    property int page: 0

    signal leaveWanted

    // Enter goes on with a paused run, unless another has been chosen since.
    function pressKey(key: int): void {
        if (key !== Qt.Key_Return && key !== Qt.Key_Enter && key !== Qt.Key_Space)
            scenarios.pressKey(key);
        else if (game.paused && !scenarios.touched)
            resume.clicked();
        else
            scenarios.play();
    }

    objectName: "menuCard"
    width: 540

    onVisibleChanged: {
        page = 0;
        scenarios.touched = false;
    }

    GameText {
        Layout.fillWidth: true
        font.pixelSize: 34
        text: card.game.paused ? qsTr("Paused") : card.game.menu.projectName || "Lanesmith"
    }
    RowLayout {
        spacing: Theme.small
        visible: card.game.paused

        GameButton {
            id: resume

            Layout.fillWidth: true
            keyName: card.game.keys.pause
            mixer: card.game.mixer
            objectName: "resume"
            primary: !scenarios.touched
            text: qsTr("Resume")

            onClicked: card.game.paused = false
        }
        GameButton {
            Layout.fillWidth: true
            keyName: card.game.keys.restart
            mixer: card.game.mixer
            text: qsTr("Start again")

            onClicked: card.game.restart()
        }
    }
    Segmented {
        Layout.fillWidth: true
        current: card.page
        implicitHeight: 32
        objectName: "menuPage"
        options: [qsTr("Scenario"), qsTr("Keys"), qsTr("Sound")]
        visible: !card.game.watching

        onChosen: index => {
            card.game.mixer.click();
            card.page = index;
        }
    }
    StackLayout {
        currentIndex: card.game.watching ? 2 : card.page

        ScenarioPage {
            id: scenarios

            game: card.game

            onTouchedChanged: card.page = 0
        }
        KeysPage {
            game: card.game
        }
        SoundPage {
            mixer: card.game.mixer
        }
    }
    RowLayout {
        TextButton {
            objectName: "forgetRecord"
            text: qsTr("Forget this ghost")
            tip: qsTr("Deletes the record for this scenario and seed")
            visible: card.game.scoreboard.ghostOutdated

            onClicked: card.game.forgetRecord()
        }
        Check {
            checked: PictureQuality.smoothEdges
            objectName: "smoothEdges"
            text: qsTr("Smooth edges")

            onClicked: PictureQuality.smoothEdges = !checked
        }
        Spring {
        }
        TextButton {
            objectName: "leaveGame"
            text: card.leaveText

            onClicked: card.leaveWanted()
        }
    }
}
