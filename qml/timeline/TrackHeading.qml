pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

Rectangle {
    id: heading

    required property string arrow
    required property color ink
    required property string kind
    required property string label
    required property int lane
    required property bool selected
    required property int stripHeight
    required property list<string> strips
    required property int trackHeight

    signal picked(int modifiers)

    color: selected ? Theme.accentWash : "transparent"
    height: trackHeight + strips.length * stripHeight

    MouseArea {
        anchors.fill: parent

        onClicked: mouse => heading.picked(mouse.modifiers)
    }
    RowLayout {
        height: heading.trackHeight
        spacing: 6
        width: heading.width - Theme.medium

        Note {
            Layout.preferredWidth: 24
            color: heading.selected ? Theme.accent : Theme.faint
            horizontalAlignment: Text.AlignRight
            text: heading.lane
        }
        Icon {
            colour: heading.ink
            name: heading.kind
            size: 13
        }
        Note {
            Layout.fillWidth: true
            color: Theme.text
            text: heading.label
            wrapMode: Text.NoWrap
        }
        Icon {
            name: heading.arrow
            size: 11
        }
    }
    Repeater {
        model: heading.strips.length

        Note {
            required property int index

            font.pixelSize: 10
            height: heading.stripHeight
            text: heading.strips[index] || ""
            width: heading.width - x
            wrapMode: Text.NoWrap
            x: 49
            y: heading.trackHeight + index * height
        }
    }
}
