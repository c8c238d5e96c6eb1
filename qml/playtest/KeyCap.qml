import QtQuick
import Lanesmith

// A key of the keyboard, by its name or, for an arrow key, by where that points.
Rectangle {
    id: cap

    property string arrow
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

        anchors.centerIn: parent
        colour: Theme.base
        name: cap.arrow ? "right" : ""
        rotation: 90 * Array.from(["right", "down", "left", "up"]).indexOf(cap.arrow)
        size: 13
    }
}
