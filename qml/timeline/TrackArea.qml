import QtQuick
import Lanesmith

// Drag a track or one of its grips. The other buttons pan, and the wheel zooms with Control.
GestureArea {
    id: area

    required property TimelineCanvas canvas
    required property Editor editor
    readonly property TrackDrag hand: editor.trackDrag
    readonly property Timeline timeline: editor.timeline

    signal scrolled(real pixels)

    function aim(): void {
        hand.aim(containsMouse ? canvas.laneAt(mouseY) : -1, canvas.stripAt(mouseY), mouseX);
    }

    document: editor.document

    onDoubleClicked: mouse => hand.toggleObject(canvas.laneAt(mouse.y), canvas.stripAt(mouse.y), mouse.x)
    onDraggedBy: (way, modifiers) => hand.dragBy(way.x, modifiers)
    onExited: {
        if (!pressed)
            aim();
    }
    onFinishing: aim()
    onGrabbed: modifiers => {
        forceActiveFocus();
        // Aiming first means that a grip can be taken only once it shows.
        hand.aim(canvas.laneAt(start.y), canvas.stripAt(start.y), start.x);
        if (editor.preview.showsChunk)
            editor.lanes.grab(canvas.laneAt(start.y), modifiers & ~Qt.AltModifier);
        hand.selectPart();
    }
    onPositionChanged: {
        if (!pressed)
            aim();
    }
    onTapped: modifiers => {
        if (modifiers === Qt.NoModifier && editor.preview.showsChunk)
            editor.lanes.pick(canvas.laneAt(start.y), modifiers);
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
        cursorShape: area.hand.cursor

        onPositionChanged: mouse => {
            area.timeline.panBy(mouse.x - lastX);
            lastX = mouse.x;
        }
        onPressed: mouse => lastX = mouse.x
    }
    Rectangle {
        color: Theme.accent
        height: parent.height
        visible: area.hand.snapX >= 0
        width: 1
        x: Math.round(area.hand.snapX)
    }
    Sheet {
        height: 22
        parent: area.canvas
        visible: readout.text !== ""
        width: readout.width + Theme.large
        x: Math.max(0, Math.min(area.mouseX + Theme.medium, area.width - width))
        y: Math.max(0, (area.pressed ? area.start.y : area.mouseY) - 36)
        z: 1

        Note {
            id: readout

            anchors.centerIn: parent
            color: Theme.text
            text: area.hand.readout
        }
    }
}
