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

    signal picked(int modifiers)

    color: selected ? Theme.accentWash : "transparent"

    MouseArea {
        anchors.fill: parent

        onClicked: mouse => heading.picked(mouse.modifiers)
    }
    RowLayout {
        anchors.fill: parent
        anchors.rightMargin: Theme.medium
        spacing: 6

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
        }
        Icon {
            name: heading.arrow
            size: 11
        }
    }
}
