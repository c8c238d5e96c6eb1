import QtQuick
import Lanesmith

Rectangle {
    property bool lit
    // A hollow handle is a value that the designer has not fixed.
    property bool solid: true

    border.color: lit ? Theme.accent : Theme.text
    border.width: 2
    color: solid ? border.color : Theme.panel
    implicitHeight: 14
    implicitWidth: 14
    radius: 7
}
