import QtQuick
import Lanesmith

// A key of the curve: drag it, move it with the arrow keys, or remove it with a double click or Backspace.
GestureArea {
    id: key

    required property real from
    required property int index
    required property real level
    required property Plot plot
    required property Ramp ramp
    required property string tip

    Accessible.name: tip
    Accessible.role: Accessible.Slider
    activeFocusOnTab: true
    cursorShape: Qt.SizeAllCursor
    height: 20
    objectName: "curveKey." + index
    width: 20
    x: plot.xOf(from) - width / 2
    y: plot.yOf(level) - height / 2

    Keys.onPressed: event => {
        const rows = event.modifiers & Qt.ShiftModifier ? 1 : 10;
        const across = (event.key === Qt.Key_Right ? rows : 0) - (event.key === Qt.Key_Left ? rows : 0);
        const up = (event.key === Qt.Key_Up ? 1 : 0) - (event.key === Qt.Key_Down ? 1 : 0);
        const removes = event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete;
        event.accepted = removes || across !== 0 || up !== 0;
        if (event.accepted)
            removes ? ramp.removeKey(index) : ramp.moveKey(index, Qt.point(from + across, level + up));
    }
    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Delete].includes(event.key)
    onDoubleClicked: ramp.removeKey(index)
    onDraggedBy: way => ramp.moveKey(index, plot.valueAt(Qt.point(x + width / 2 + way.x, y + height / 2 + way.y)))
    onGrabbed: forceActiveFocus()

    Rectangle {
        anchors.centerIn: parent
        border.color: key.activeFocus ? Theme.text : Theme.base
        border.width: 2
        color: Theme.accent
        height: width
        radius: width / 2
        width: key.containsMouse || key.activeFocus ? 16 : 13
    }
    Tip {
        delay: key.dragging ? 0 : 400
        text: key.tip
        wanted: key.containsMouse || key.dragging
    }
}
