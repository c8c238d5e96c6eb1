pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// A moving lane at a glance: which way, how many in a burst, how fast, and whether anything is rolled.
RowLayout {
    id: strip

    property bool bears
    property int burst
    property color ink
    property string kind
    property bool leftward
    property bool rolled
    property string summary

    spacing: Theme.tiny

    Icon {
        Layout.leftMargin: 5
        colour: Theme.text
        name: strip.leftward ? "left" : "right"
        size: 13
    }
    Item {
        id: room

        Layout.fillHeight: true
        Layout.fillWidth: true

        Row {
            anchors.verticalCenter: parent.verticalCenter
            spacing: 2

            Repeater {
                model: Math.min(strip.burst, 16)

                Rectangle {
                    color: strip.ink
                    height: 8
                    radius: strip.bears ? 4 : 0
                    width: Math.max(1, Math.min(strip.kind === "rail" ? 36 : 13, room.width / strip.burst - 2))
                }
            }
        }
    }
    Icon {
        colour: Theme.text
        name: "dice"
        opacity: 0.7
        size: 12
        visible: strip.rolled
    }
    Note {
        Layout.rightMargin: 6
        color: Theme.text
        text: strip.summary
    }
}
