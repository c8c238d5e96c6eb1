import QtQuick
import Lanesmith

// Glows up from the bottom of the picture as the scroll line closes in.
Rectangle {
    id: cue

    required property real danger

    height: parent.height / 4
    objectName: "dangerCue"
    opacity: Math.min(1, 0.25 + danger)
    visible: danger > 0

    gradient: Gradient {
        GradientStop {
            color: "#00ff2d3d"
            position: 0
        }
        GradientStop {
            color: "#b0ff2d3d"
            position: 1
        }
    }

    GameText {
        anchors.bottom: parent.bottom
        anchors.margins: Theme.huge
        font.pixelSize: 32
        scale: 1 + 0.06 * Math.sin(cue.danger * 90)
        text: qsTr("Keep moving!")
        x: Theme.huge * 2
    }
}
