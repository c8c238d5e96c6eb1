import QtQuick
import Lanesmith

// A press that becomes either a tap, or a drag that is one undo step. Escape takes the drag back.
MouseArea {
    required property Document document
    property bool dragging
    property point start
    property real threshold: 3

    signal draggedBy(point way, int modifiers)
    // Still within the gesture. `taken` is false if it was abandoned.
    signal finishing(bool taken)
    signal grabbed(int modifiers)
    signal tapped(int modifiers)

    function finish(): void {
        dragging = false;
        finishing(document.inGesture);
        document.endGesture();
    }

    hoverEnabled: true
    preventStealing: true

    onCanceled: {
        if (dragging) {
            document.abandonGesture();
            finish();
        }
    }
    onPositionChanged: mouse => {
        const way = Qt.point(mouse.x - start.x, mouse.y - start.y);
        if (pressed && !dragging && Math.hypot(way.x, way.y) > threshold) {
            document.beginGesture();
            dragging = true;
        }
        if (dragging)
            draggedBy(way, mouse.modifiers);
    }
    onPressed: mouse => {
        start = Qt.point(mouse.x, mouse.y);
        grabbed(mouse.modifiers);
    }
    onReleased: mouse => dragging ? finish() : tapped(mouse.modifiers)
}
