pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// A still lane's tiles. A stroke may run on into other lanes, and the right button erases.
MouseArea {
    id: strip

    required property Editor editor
    property color ink
    property int lane
    property list<string> rolledTiles
    property real rowHeight
    readonly property real tileWidth: width / Math.max(tiles.length, 1)
    property list<string> tiles

    signal touched

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    cursorShape: Qt.CrossCursor
    hoverEnabled: true
    objectName: "tiles." + lane
    preventStealing: true

    onCanceled: {
        editor.document.abandonGesture();
        editor.document.endGesture();
    }
    onPositionChanged: mouse => {
        if (pressed)
            editor.lanes.strokeTo(lane - Math.floor((mouse.y + 2) / rowHeight), Math.floor(mouse.x / tileWidth));
    }
    onPressed: mouse => {
        // With Control or Shift, the click is for selecting.
        mouse.accepted = mouse.modifiers === Qt.NoModifier;
        if (mouse.accepted) {
            touched();
            editor.lanes.pick(lane, Qt.NoModifier);
            editor.document.beginGesture();
            editor.lanes.startStroke(lane, Math.floor(mouse.x / tileWidth), mouse.button === Qt.RightButton);
        }
    }
    onReleased: editor.document.endGesture()

    Repeater {
        model: strip.tiles.length

        Rectangle {
            id: tile

            required property int index

            color: strip.containsMouse && Math.floor(strip.mouseX / strip.tileWidth) === index ? "#40ffffff" : index % 2 ? "#18000000" : "transparent"
            height: strip.height
            width: strip.tileWidth
            x: index * strip.tileWidth

            Icon {
                anchors.centerIn: parent
                colour: name === "tree" || name === "pond" ? strip.ink : Theme.text
                name: strip.tiles[tile.index] || strip.rolledTiles[tile.index] || ""
                opacity: strip.tiles[tile.index] ? 1 : 0.45
                width: Math.min(size, tile.width)
            }
        }
    }
}
