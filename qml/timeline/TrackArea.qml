import QtQuick
import Lanesmith

// Drag a track to shift it in time. The middle button pans, and the wheel zooms with Control.
GestureArea {
    id: area

    required property TimelineCanvas canvas
    required property Editor editor
    property int lane: -1
    readonly property Timeline timeline: editor.timeline

    signal scrolled(real pixels)

    cursorShape: dragging ? Qt.ClosedHandCursor : timeline.canDrag(canvas.laneAt(mouseY)) ? Qt.OpenHandCursor : Qt.ArrowCursor
    document: editor.document

    onDraggedBy: way => {
        if (timeline.canDrag(lane)) {
            timeline.dragTracks(way.x);
            readout.text = timeline.phaseText(lane);
        }
    }
    onFinishing: readout.text = ""
    onGrabbed: modifiers => {
        forceActiveFocus();
        lane = canvas.laneAt(start.y);
        if (editor.preview.showsChunk)
            editor.lanes.grab(lane, modifiers);
    }
    onTapped: modifiers => {
        if (modifiers === Qt.NoModifier && editor.preview.showsChunk)
            editor.lanes.pick(lane, modifiers);
    }
    onWheel: wheel => {
        const turn = wheel.angleDelta;
        if (wheel.modifiers & Qt.ControlModifier)
            timeline.zoomBy(Math.pow(1.002, turn.y), wheel.x);
        else if (turn.x !== 0 || wheel.modifiers & Qt.ShiftModifier)
            timeline.panBy((turn.x + turn.y) / 2);
        else
            scrolled(turn.y / 3);
    }

    MouseArea {
        property real lastX

        acceptedButtons: Qt.MiddleButton | Qt.RightButton
        anchors.fill: parent
        cursorShape: area.cursorShape

        onPositionChanged: mouse => {
            area.timeline.panBy(mouse.x - lastX);
            lastX = mouse.x;
        }
        onPressed: mouse => lastX = mouse.x
    }
    Sheet {
        height: 22
        parent: area.canvas
        visible: readout.text !== "" && area.document.inGesture
        width: readout.width + Theme.large
        x: Math.max(0, Math.min(area.mouseX + Theme.medium, area.width - width))
        y: Math.max(0, area.start.y - 36)
        z: 1

        Note {
            id: readout

            anchors.centerIn: parent
            color: Theme.text
        }
    }
}
