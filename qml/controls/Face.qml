import QtQuick
import QtQuick.Templates as T
import Lanesmith

// The background of a control: lighter under the pointer, and outlined when the keyboard is on it.
Rectangle {
    id: face

    required property T.Control control

    border.color: Theme.accent
    border.width: control.visualFocus ? 1 : 0
    color: "transparent"
    radius: Theme.radius

    Rectangle {
        anchors.fill: parent
        color: Theme.hover
        radius: Theme.radius
        visible: face.control.hovered && face.control.enabled
    }
}
