import QtQuick
import Lanesmith

// The pointer on the playfield. On a tile of the one selected lane it paints; elsewhere a click picks a lane, and
// a drag orbits or pans.
MouseArea {
    property bool dragged
    required property Editor editor
    property point last
    // Whether the last click picked a lane.
    property bool picked
    required property Playfield playfield
    // The column and the lane where a stroke starts. The lane is -1 if the press is no stroke.
    property point tile

    function startStroke(): void {
        // A key may have changed the lanes since the press.
        tile = playfield.tileToPaintAt(last);
        if (tile.y >= 0) {
            editor.document.beginGesture();
            editor.lanes.startStroke(tile.y, tile.x, false);
        }
    }

    acceptedButtons: Qt.AllButtons
    cursorShape: playfield.overTile ? Qt.CrossCursor : Qt.ArrowCursor
    hoverEnabled: true

    onCanceled: {
        editor.document.abandonGesture();
        editor.document.endGesture();
    }
    // Picking a lane with a double click plants nothing.
    onDoubleClicked: {
        if (picked)
            tile.y = -1;
    }
    onExited: playfield.stopHovering()
    onPositionChanged: mouse => {
        const at = Qt.point(mouse.x, mouse.y);
        const way = Qt.point(at.x - last.x, at.y - last.y);
        if (!pressed || tile.y >= 0)
            playfield.hover(at);
        if (!pressed || !dragged && Math.hypot(way.x, way.y) <= 5)
            return;
        if (tile.y >= 0 && !dragged)
            startStroke();
        if (tile.y >= 0) {
            // Lanes run aslant in the picture, so a stroke keeps to its own.
            editor.lanes.strokeTo(tile.y, playfield.columnAt(at));
        } else {
            playfield.stopHovering();
            pressedButtons & Qt.LeftButton ? playfield.orbitBy(way) : playfield.panBy(way);
        }
        dragged = true;
        last = at;
    }
    onPressed: mouse => {
        // Another button changes nothing about a drag that is under way.
        if (mouse.buttons !== mouse.button)
            return;
        forceActiveFocus();
        dragged = false;
        last = Qt.point(mouse.x, mouse.y);
        const paints = mouse.button === Qt.LeftButton && mouse.modifiers === Qt.NoModifier;
        tile = paints ? playfield.tileToPaintAt(last) : Qt.point(-1, -1);
    }
    onReleased: mouse => {
        if (mouse.button !== Qt.LeftButton)
            return;
        picked = !dragged && tile.y < 0 && editor.preview.showsChunk;
        if (picked) {
            editor.lanes.pick(playfield.laneAt(last), mouse.modifiers);
        } else if (tile.y >= 0) {
            if (!dragged)
                startStroke();
            editor.document.endGesture();
            tile.y = -1;
        }
    }
    onWheel: wheel => playfield.zoomBy(Math.pow(1.0015, wheel.angleDelta.y))
}
