pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

SplitView {
    handle: Rectangle {
        id: bar

        color: SplitHandle.pressed || SplitHandle.hovered ? Theme.accent : Theme.line
        implicitHeight: 1
        implicitWidth: 1

        // A line of one pixel is too fine to catch.
        containmentMask: Item {
            height: bar.height + 6
            width: bar.width + 6
            x: -3
            y: -3
        }
    }
}
