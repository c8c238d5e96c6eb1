import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: page

    required property Game game
    readonly property bool level: menu.progress !== ""
    readonly property GameMenu menu: game.menu
    property bool touched

    function play(): void {
        if (playButton.enabled)
            playButton.clicked();
    }
    function pressKey(key: int): void {
        if (key === Qt.Key_Left || key === Qt.Key_Right)
            menu.chooseType(menu.type + (key === Qt.Key_Left ? -1 : 1));
        else if (key === Qt.Key_Up || key === Qt.Key_Down)
            menu.chooseVariation(menu.variation + (key === Qt.Key_Up ? -1 : 1));
        else
            return;
        touched = true;
        game.mixer.click();
    }

    spacing: Theme.small

    Note {
        text: qsTr("TYPE   ←  →")
    }
    ChipRow {
        Layout.fillWidth: true
        current: page.menu.type
        lines: 3
        mixer: page.game.mixer
        objectName: "type"
        options: Array.from(page.menu.types)

        onChosen: index => {
            page.menu.chooseType(index);
            page.touched = true;
        }
    }
    Note {
        text: page.level ? qsTr("LEVEL   ↑  ↓") : qsTr("VARIATION   ↑  ↓")
    }
    ChipRow {
        Layout.fillWidth: true
        current: page.menu.variation
        mixer: page.game.mixer
        objectName: "variation"
        options: Array.from(page.menu.variations)

        onChosen: index => {
            page.menu.chooseVariation(index);
            page.touched = true;
        }
    }
    Note {
        text: page.level ? qsTr("PROGRESS") : qsTr("SEED")
    }
    Heading {
        Layout.preferredHeight: 38
        color: Theme.accent
        font.pixelSize: 17
        objectName: "progress"
        text: page.menu.progress
        verticalAlignment: Text.AlignVCenter
        visible: page.level
    }
    RowLayout {
        spacing: Theme.small
        visible: !page.level

        EntryField {
            id: seed

            Accessible.name: qsTr("Seed")
            Layout.fillWidth: true
            font.pixelSize: 15
            implicitHeight: 38
            invalid: !page.menu.isSeed(text)
            objectName: "gameSeed"
            text: page.menu.seedText

            onTextEdited: {
                page.menu.setSeedText(text);
                page.touched = true;
            }
        }
        GameButton {
            icon.name: "dice"
            implicitHeight: 38
            mixer: page.game.mixer
            objectName: "rollGameSeed"
            text: qsTr("Roll")

            onClicked: {
                page.menu.rollSeed();
                page.touched = true;
            }
        }
    }
    Note {
        Layout.fillWidth: true
        color: Theme.danger
        font.pixelSize: 12
        objectName: "menuProblem"
        text: seed.invalid ? qsTr("A seed is a whole number from 0 to 18446744073709551615.") : page.menu.problem
        visible: text !== ""
    }
    Item {
        Layout.fillHeight: true
    }
    GameButton {
        id: playButton

        Layout.fillWidth: true
        enabled: !seed.invalid && page.menu.problem === ""
        font.pixelSize: 19
        icon.name: "play"
        implicitHeight: 52
        keyName: primary ? qsTr("Enter") : ""
        mixer: page.game.mixer
        objectName: "playChosen"
        primary: !page.game.paused || page.touched
        text: page.game.starting ? qsTr("Vetting the rolls…") : qsTr("Play")

        onClicked: page.game.playChosen()
    }
}
