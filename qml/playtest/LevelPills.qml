import QtQuick
import QtQuick.Layouts
import Lanesmith

// The lives, the slots and the clock of a level.
ColumnLayout {
    id: pills

    required property Scoreboard board
    readonly property bool hurried: board.secondsLeft <= 5

    spacing: 6

    Pill {
        Icon {
            colour: "#ff4f8b"
            name: "heart"
            size: 20
        }
        Heading {
            Accessible.name: qsTr("Lives")
            font.pixelSize: 17
            objectName: "lives"
            text: pills.board.lives
        }
        Icon {
            Layout.leftMargin: Theme.small
            colour: Theme.accent
            name: "flag"
            size: 20
            visible: pills.board.goals !== ""
        }
        Heading {
            Accessible.name: qsTr("Slots filled")
            font.pixelSize: 17
            objectName: "goals"
            text: pills.board.goals
            visible: text !== ""
        }
    }
    Pill {
        visible: pills.board.shareOfTimeLeft >= 0

        Rectangle {
            color: Theme.raised
            implicitHeight: 8
            implicitWidth: 110
            radius: 4

            Rectangle {
                color: pills.hurried ? Theme.danger : Theme.good
                height: parent.height
                radius: 4
                width: parent.width * pills.board.shareOfTimeLeft
            }
        }
        Heading {
            Layout.minimumWidth: 36
            color: pills.hurried ? Theme.danger : Theme.text
            font.pixelSize: 15
            horizontalAlignment: Text.AlignRight
            objectName: "timeLeft"
            text: qsTr("%1 s").arg(pills.board.secondsLeft)
        }
    }
    Pill {
        visible: pills.board.setback !== ""

        Heading {
            color: Theme.warning
            font.pixelSize: 15
            objectName: "setback"
            text: pills.board.setback
        }
    }
}
