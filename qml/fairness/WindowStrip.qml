pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The window at every entry of the previewed roll: ten minutes across, and a row for each column.
Item {
    id: strip

    required property int captionWidth
    // In a low window it does without its minutes, and has thinner rows.
    readonly property bool low: Window.height < 800
    readonly property int minutes: 10
    required property LiveWindows windows

    Accessible.description: windows.summary
    Accessible.name: qsTr("Window at every entry")
    Accessible.role: Accessible.Chart
    activeFocusOnTab: true
    implicitHeight: plot.y + plot.height + Theme.tiny + 1
    objectName: "strip"

    Keys.onPressed: event => {
        const seconds = event.modifiers & Qt.ShiftModifier ? 10 : 1;
        event.accepted = !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
        if (!event.accepted)
            return;
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            windows.step(event.key === Qt.Key_Left ? -seconds : seconds, 0);
        else if (event.key === Qt.Key_Up || event.key === Qt.Key_Down)
            windows.step(0, event.key === Qt.Key_Up ? -1 : 1);
        else if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
            windows.stepToTrouble(event.key === Qt.Key_PageDown);
        else
            event.accepted = false;
    }

    Column {
        id: caption

        anchors.verticalCenter: parent.verticalCenter
        opacity: strip.windows.stale ? 0.5 : 1
        width: strip.captionWidth - x - Theme.small
        x: Theme.medium

        Note {
            text: strip.windows.loops ? qsTr("Whole loop") : qsTr("First 10 min")
        }
        Note {
            color: strip.windows.worstGrade === Grade.Good ? Theme.text : strip.windows.worstGrade === Grade.Error ? Theme.danger : Theme.warning
            objectName: "strip.worst"
            text: strip.windows.worstText === "" ? "" : qsTr("worst: %1").arg(strip.windows.worstText)
        }
        Note {
            objectName: "strip.waiting"
            text: qsTr("waiting: %1").arg(strip.windows.waitingText)
            visible: strip.windows.waitingText !== ""
        }
        HoverHandler {
            id: overCaption
        }
    }
    Tip {
        parent: caption
        text: qsTr("The window at every entry of this roll, with a row for each column. A thin line is comfortable, a thick one tight, and a comb has no sure way across.\n\nClick to go to an entry. The arrow keys then step, and Page Up and Page Down find the tight ones.")
        wanted: overCaption.hovered
    }
    Rectangle {
        anchors.fill: plot
        anchors.margins: -2
        border.color: strip.activeFocus ? Theme.accent : Theme.base
        color: Theme.base
        radius: 2
    }
    Repeater {
        model: strip.minutes

        Rectangle {
            id: minute

            required property int index

            color: index > 0 ? Theme.line : "transparent"
            height: plot.height
            width: 1
            x: plot.x + Math.round(index * plot.width / strip.minutes)
            y: plot.y

            Note {
                anchors.bottom: parent.top
                anchors.bottomMargin: 2
                color: Theme.faint
                font.pixelSize: 10
                text: minute.index + ":00"
                visible: !strip.low
            }
        }
    }
    Rectangle {
        color: Theme.raised
        height: Math.max(1, plot.height / strip.windows.rowCount)
        visible: plot.watchedRow >= 0
        width: plot.width
        x: plot.x
        y: plot.y + plot.watchedRow * plot.height / strip.windows.rowCount

        Icon {
            anchors.right: parent.left
            anchors.rightMargin: 1
            anchors.verticalCenter: parent.verticalCenter
            colour: Theme.text
            name: "play"
            size: 10
        }
    }
    WindowPlot {
        id: plot

        readonly property int pitch: strip.low ? 4 : 5

        closedColour: Theme.danger
        comfortableColour: Theme.calm
        height: pitch * Math.max(9, Math.min(strip.windows.rowCount, 13))
        objectName: "strip.plot"
        pointer: Qt.point(hand.mouseX, hand.mouseY)
        tightColour: Theme.caution
        width: parent.width - x - Theme.small
        windows: strip.windows
        x: strip.captionWidth
        y: strip.low ? Theme.tiny + 1 : 17

        MouseArea {
            id: hand

            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            hoverEnabled: true

            onPositionChanged: mouse => {
                if (pressed)
                    plot.goTo(Qt.point(mouse.x, mouse.y));
            }
            onPressed: mouse => {
                strip.forceActiveFocus();
                plot.goTo(Qt.point(mouse.x, mouse.y));
            }
        }
        Rectangle {
            color: Theme.text
            height: parent.height + 4
            objectName: "strip.playhead"
            visible: plot.playheadShare >= 0
            width: 1
            x: Math.floor(plot.playheadShare * plot.width)
            y: -2
        }
        Item {
            x: hand.mouseX

            Tip {
                delay: 0
                text: plot.pointedText
                wanted: hand.containsMouse
            }
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: 1
        width: parent.width
    }
}
