import QtQuick
import Lanesmith

// A key of the keyboard, by its name or by an icon.
Rectangle {
    property alias iconName: icon.name
    property alias text: label.text

    color: Theme.text
    implicitHeight: 22
    implicitWidth: Math.max(implicitHeight, label.implicitWidth + Theme.medium)
    radius: Theme.radius

    PlainLabel {
        id: label

        anchors.centerIn: parent
        color: Theme.base
        font.pixelSize: 12
        font.weight: Font.Bold
    }
    Icon {
        id: icon

        anchors.centerIn: parent
        colour: Theme.base
        size: 13
    }
}
