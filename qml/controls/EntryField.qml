import QtQuick
import QtQuick.Controls
import Lanesmith

// A line of text to type in. To edit a value of the document, use a ValueField.
TextField {
    id: field

    property string iconName
    property bool invalid
    property string unit

    bottomPadding: 0
    color: enabled ? Theme.text : Theme.faint
    implicitHeight: Theme.controlHeight
    implicitWidth: 80
    leftPadding: iconName ? 28 : Theme.small
    placeholderTextColor: Theme.faint
    rightPadding: unit ? unitLabel.width + Theme.medium : Theme.small
    selectByMouse: true
    topPadding: 0
    verticalAlignment: Text.AlignVCenter

    background: Rectangle {
        border.color: field.invalid ? Theme.danger : field.activeFocus ? Theme.accent : Theme.line
        color: Theme.base
        radius: Theme.radius
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: Theme.faint
        name: field.iconName
        size: 14
        x: Theme.small
    }
    Note {
        id: unitLabel

        anchors.right: parent.right
        anchors.rightMargin: Theme.small
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.faint
        text: field.unit
    }
}
