import QtQuick
import Lanesmith

// One stage over its rows of the curve. A click picks it, and its right edge drags its length.
Rectangle {
    id: block

    readonly property bool current: stages.current === index
    required property Document document
    required property bool endless
    required property real from
    required property int index
    required property Plot plot
    required property real rows
    required property StageStrip stages
    required property string tip
    required property string title

    function pick(): void {
        stages.current = current ? -1 : index;
    }

    Accessible.name: tip
    Accessible.role: Accessible.Button
    activeFocusOnTab: true
    border.color: activeFocus ? Theme.text : current ? Theme.accent : "transparent"
    color: current ? Theme.accentWash : body.containsMouse ? Theme.raised : Theme.control
    objectName: "stage." + index
    radius: Theme.radius
    width: Math.max((endless ? plot.width : plot.xOf(from + rows)) - x - 2, 2)
    x: plot.xOf(from)

    Keys.onPressed: event => {
        const way = (event.key === Qt.Key_Right ? 1 : 0) - (event.key === Qt.Key_Left ? 1 : 0);
        event.accepted = way !== 0 || event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (way !== 0)
            stages.resize(index, rows + way * (event.modifiers & Qt.ShiftModifier ? 1 : 10));
        else if (event.accepted)
            pick();
    }
    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Return, Qt.Key_Enter].includes(event.key)

    PlainLabel {
        anchors.fill: parent
        anchors.leftMargin: Theme.small
        anchors.rightMargin: Theme.medium
        color: block.current ? Theme.accent : Theme.text
        text: block.title
        verticalAlignment: Text.AlignVCenter
    }
    MouseArea {
        id: body

        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        hoverEnabled: true

        onClicked: block.pick()
    }
    GestureArea {
        id: edge

        cursorShape: Qt.SizeHorCursor
        document: block.document
        height: parent.height
        objectName: "stageEdge." + block.index
        visible: !block.endless
        width: 12
        x: parent.width - width

        onDraggedBy: way => block.stages.resize(block.index, block.rows + way.x * block.plot.extent.width / block.plot.width)

        Rectangle {
            anchors.centerIn: parent
            color: edge.containsMouse || edge.dragging ? Theme.accent : Theme.faint
            height: 12
            radius: 1
            width: 2
        }
    }
    Tip {
        delay: edge.dragging ? 0 : 400
        text: block.tip
        wanted: body.containsMouse || edge.containsMouse || edge.dragging
    }
}
