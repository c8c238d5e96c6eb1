pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// The lane's own objects and each of its layers. The form below is of the one that is chosen.
Flow {
    id: chips

    required property PartEditor part

    spacing: Theme.tiny

    Repeater {
        model: chips.part

        AbstractButton {
            id: chip

            required property bool current
            required property string iconName
            required property bool inError
            required property int index
            required property color ink
            required property string label

            Accessible.checked: current
            Accessible.role: Accessible.RadioButton
            focusPolicy: Qt.TabFocus
            hoverEnabled: true
            implicitHeight: 26
            implicitWidth: Math.min(implicitContentWidth + leftPadding + rightPadding, chips.width)
            leftPadding: 27
            objectName: "layer." + index
            rightPadding: Theme.small
            text: label

            background: Face {
                color: chip.current ? Theme.accentWash : Theme.control
                control: chip
            }
            contentItem: PlainLabel {
                color: chip.inError ? Theme.danger : chip.current ? Theme.accent : Theme.text
                text: chip.text
            }

            onClicked: chips.part.pick(index)

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                colour: chip.inError ? Theme.danger : chip.ink
                name: chip.inError ? "error" : chip.iconName
                size: 14
                x: 7
            }
        }
    }
}
