import QtQuick
import QtQuick.Layouts
import Lanesmith

// Time, and the column that the timeline watches. Short of room, it leaves buttons to their menus and keys.
Item {
    id: transport

    required property Actions actions
    readonly property int columnCount: preview.columnCount
    readonly property Playhead playhead: actions.playhead
    readonly property Preview preview: actions.editor.preview
    readonly property list<real> speeds: [0.1, 0.25, 0.5, 1, 2, 4]

    Layout.fillWidth: true
    Layout.maximumWidth: implicitWidth
    clip: true
    implicitHeight: Theme.controlHeight
    implicitWidth: 516

    RowLayout {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: 0

        IconButton {
            action: transport.actions.rewind
            visible: transport.width >= 348
        }
        IconButton {
            action: transport.actions.stepBack
            visible: transport.width >= 460
        }
        IconButton {
            action: transport.actions.play
            colour: Theme.text
            objectName: "playButton"
        }
        IconButton {
            action: transport.actions.stepForward
            visible: transport.width >= 460
        }
        IconButton {
            action: transport.actions.loop
            visible: transport.width >= 404
            colour: transport.playhead.looping ? Theme.accent : Theme.muted
        }
        Choice {
            Accessible.name: qsTr("Playback speed")
            Layout.leftMargin: Theme.tiny
            Layout.preferredWidth: 68
            visible: transport.width >= 320
            current: Array.from(transport.speeds).indexOf(transport.playhead.speed)
            implicitHeight: 24
            model: Array.from(transport.speeds, speed => speed + "×")

            onActivated: index => transport.playhead.speed = transport.speeds[index]
        }
        ValueField {
            id: time

            Accessible.name: qsTr("Playhead")
            Layout.leftMargin: Theme.tiny
            Layout.preferredWidth: 110
            implicitHeight: 24
            objectName: "time"
            visible: transport.width >= 248
            unit: transport.playhead.secondsText
            value: transport.playhead.tick

            onActiveFocusChanged: {
                if (activeFocus)
                    transport.playhead.playing = false;
            }
            onTyped: text => refusal = transport.playhead.seekToText(text)

            Tip {
                text: qsTr("The playhead, in ticks. Type ticks, or seconds such as 1.5 s.")
                wanted: time.hovered && !time.activeFocus
            }
        }
        Choice {
            Accessible.name: qsTr("Column")
            Layout.leftMargin: Theme.tiny
            Layout.preferredWidth: 98
            Layout.rightMargin: Theme.tiny
            current: transport.preview.column
            implicitHeight: 24
            model: Array.from(Array(transport.columnCount).keys(), column => qsTr("Column %1").arg(column))
            objectName: "column"

            onActivated: index => transport.preview.column = index
        }
        IconButton {
            action: transport.actions.snap
            visible: transport.width >= 404
            colour: transport.actions.editor.trackDrag.snaps ? Theme.accent : Theme.muted
        }
        IconButton {
            action: transport.actions.zoomOut
            visible: transport.width >= 516
        }
        IconButton {
            action: transport.actions.zoomIn
            visible: transport.width >= 516
        }
    }
}
