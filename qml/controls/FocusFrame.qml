import QtQuick
import Lanesmith

// Shows that its parent, a list, has the keys.
Rectangle {
    anchors.fill: parent
    border.color: Theme.accent
    color: "transparent"
    opacity: 0.55
    visible: parent.activeFocus
    z: 3
}
