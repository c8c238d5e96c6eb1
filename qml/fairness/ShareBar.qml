import QtQuick
import Lanesmith

Rectangle {
    id: bar

    property color colour: Theme.good
    property real share // From 0 to 1.

    color: Theme.control
    implicitHeight: 6
    implicitWidth: 80
    radius: height / 2

    Rectangle {
        color: bar.colour
        height: bar.height
        radius: bar.radius
        width: bar.width * bar.share
    }
}
