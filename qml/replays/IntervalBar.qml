import QtQuick
import Lanesmith

// An observed share with the interval that its sample allows, and a diamond at the predicted one.
Item {
    id: bar

    required property real high
    required property bool isOff
    required property real low
    required property real predicted
    required property real share

    // Most shares are small, and the root spreads those out.
    function xOf(value: real): real {
        return width * Math.sqrt(Math.max(value, 0));
    }

    implicitHeight: 12

    Rectangle {
        color: Theme.line
        height: 1
        width: bar.width
        y: bar.height / 2
    }
    Rectangle {
        color: Qt.alpha(Theme.danger, 0.45)
        height: 7
        radius: 2
        width: bar.xOf(bar.high) - x
        x: bar.xOf(bar.low)
        y: bar.height / 2 - 3
    }
    Rectangle {
        color: Theme.danger
        height: bar.height + 1
        visible: bar.share >= 0
        width: 2
        x: bar.xOf(bar.share) - 1
    }
    Rectangle {
        color: bar.isOff ? Theme.accent : Theme.text
        height: 6
        rotation: 45
        visible: bar.predicted >= 0
        width: 6
        x: bar.xOf(bar.predicted) - 3
        y: bar.height / 2 - 2.5
    }
}
