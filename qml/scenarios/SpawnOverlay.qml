pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// While the spawn panel is open, marks the chunk's spawns, and gives left clicks to the tool in hand.
Lazy {
    id: overlay

    required property Editor editor
    required property Playfield playfield
    readonly property SpawnTools tools: editor.scenarios.spawns

    active: tools.shown && editor.preview.showsChunk

    sourceComponent: SpawnMarkers {
        id: markers

        labelColour: Theme.overAccent
        objectName: "spawnMarkers"
        playfield: overlay.playfield
        pointColour: Theme.accent
        pointer: Qt.point(hand.mouseX, hand.mouseY)
        pointing: hand.containsMouse
        slotColour: Theme.text
        tools: overlay.tools

        MouseArea {
            id: hand

            anchors.fill: parent
            cursorShape: Qt.CrossCursor
            hoverEnabled: true
            visible: overlay.tools.tool !== SpawnTools.Select

            onClicked: mouse => markers.useTool(Qt.point(mouse.x, mouse.y))
        }
    }
}
