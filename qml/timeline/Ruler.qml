import QtQuick
import Lanesmith

// Drag to scrub; with Shift or the right button, drag out a loop.
MouseArea {
    property bool looping
    property real startX
    required property Timeline timeline

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    cursorShape: Qt.SizeHorCursor
    objectName: "ruler"

    onPositionChanged: mouse => looping ? timeline.loopBetween(startX, mouse.x) : timeline.scrubTo(mouse.x)
    onPressed: mouse => {
        forceActiveFocus();
        startX = mouse.x;
        looping = mouse.button === Qt.RightButton || (mouse.modifiers & Qt.ShiftModifier);
        if (!looping)
            timeline.scrubTo(mouse.x);
    }
}
