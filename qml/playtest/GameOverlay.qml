import QtQuick
import QtQuick.Layouts
import Lanesmith

// All of the game that lies over the playfield. It takes the keyboard, and pauses when it loses it.
FocusScope {
    id: overlay

    // In the editor Escape leaves; in the game's own window it pauses.
    property bool escapeLeaves
    required property Game game
    required property string leaveText
    readonly property bool over: game.phase === Game.Died || game.phase === Game.Crossed

    signal leaveWanted

    function pressOther(event: KeyEvent): void {
        if (game.inMenu) {
            menu.pressKey(event.key);
        } else if (event.key === Qt.Key_Tab && over && keyboard.activeFocus) {
            // Left to itself, Tab would start from the top of the window.
            keyboard.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason);
            event.accepted = true;
        }
    }

    Component.onCompleted: keyboard.forceActiveFocus()
    Keys.onPressed: event => {
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return;
        if (event.key === Qt.Key_Escape && escapeLeaves)
            leaveWanted();
        else if (event.key === Qt.Key_Escape)
            game.paused = !game.paused;
        else if (!game.press(event.key, event.isAutoRepeat) && !event.isAutoRepeat)
            pressOther(event);
    }
    onActiveFocusChanged: {
        if (!activeFocus && (game.phase === Game.Waiting || game.phase === Game.Hopping))
            game.paused = true;
    }

    MouseArea {
        id: keyboard

        anchors.fill: parent

        onPressed: forceActiveFocus()
    }
    DangerCue {
        anchors.bottom: parent.bottom
        danger: overlay.game.inMenu ? 0 : overlay.game.scoreboard.danger
        width: parent.width
    }
    Hud {
        anchors.fill: parent
        coveredFrom: endCard.visible ? endCard.y : height
        game: overlay.game
        visible: overlay.game.phase !== Game.Title
    }
    Prompt {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.large
        anchors.horizontalCenter: parent.horizontalCenter
        game: overlay.game
        visible: !overlay.game.paused && !overlay.game.watching && (overlay.game.phase === Game.Waiting || overlay.game.phase === Game.Held)
    }
    EndCard {
        id: endCard

        anchors.right: parent.right
        anchors.rightMargin: Theme.huge
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: Math.min(Theme.huge, Math.max(0, (parent.height - height) / 2 - Theme.small))
        game: overlay.game
        visible: overlay.over && !overlay.game.paused

        // It lets the ending be seen first.
        SequentialAnimation on opacity  {
            running: overlay.over

            PropertyAction {
                value: 0
            }
            PauseAnimation {
                duration: 300
            }
            NumberAnimation {
                duration: 200
                to: 1
            }
        }

        onSaveWanted: saving.open()
    }
    Rectangle {
        anchors.fill: parent
        color: "#700b0c10"
        visible: overlay.game.paused
    }
    MenuCard {
        id: menu

        anchors.verticalCenter: parent.verticalCenter
        game: overlay.game
        leaveText: overlay.leaveText
        visible: overlay.game.inMenu
        x: overlay.game.paused ? (parent.width - width) / 2 : Math.min(parent.width / 14, (parent.width - width) / 2)

        onLeaveWanted: overlay.leaveWanted()
    }
    GameCard {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.margins: 64
        padding: Theme.medium
        visible: words.text !== ""
        width: 620

        RowLayout {
            PlainLabel {
                id: words

                Layout.fillWidth: true
                color: Theme.warning
                objectName: "gameTrouble"
                text: overlay.game.scoreboard.trouble
                wrapMode: Text.Wrap
            }
            IconButton {
                icon.name: "close"
                text: qsTr("Dismiss")

                onClicked: overlay.game.scoreboard.trouble = ""
            }
        }
    }
    SaveReplayDialog {
        id: saving

        debrief: overlay.game.debrief

        onClosed: keyboard.forceActiveFocus()
    }
    Connections {
        // A field or button that has gone from sight must not keep the keys.
        function onPhaseChanged(): void {
            if (!overlay.game.inMenu)
                keyboard.focus = true;
        }

        target: overlay.game
    }
}
