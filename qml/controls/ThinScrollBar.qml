import QtQuick
import QtQuick.Controls
import Lanesmith

ScrollBar {
    id: bar

    minimumSize: 0.06
    padding: 2
    visible: size < 1

    contentItem: Rectangle {
        color: bar.pressed || bar.hovered ? Theme.faint : Theme.raised
        implicitHeight: 5
        implicitWidth: 5
        radius: 3
    }
}
