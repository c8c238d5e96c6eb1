import QtQuick
import QtQuick.Layouts
import Lanesmith

// Takes the keyboard during a playtest, and says how it is going.
Item {
    id: overlay

    required property Editor editor
    readonly property Playtest playtest: editor.playtest

    Component.onCompleted: forceActiveFocus()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Escape)
            playtest.stop();
        else if (event.key === Qt.Key_R)
            playtest.start();
        else if (!event.isAutoRepeat)
            playtest.press(event.key);
    }

    Sheet {
        anchors.horizontalCenter: parent.horizontalCenter
        height: words.height + 2 * Theme.medium
        width: words.width + 2 * Theme.huge
        y: Theme.large

        ColumnLayout {
            id: words

            anchors.centerIn: parent

            Heading {
                Layout.alignment: Qt.AlignHCenter
                font.pixelSize: 22
                objectName: "outcome"
                text: overlay.playtest.outcome || overlay.playtest.timeText
            }
            Note {
                text: qsTr("Arrows or WASD hop  ·  R starts again  ·  Esc returns to editing")
            }
        }
    }
}
