pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Both versions of one file, and under them what differs.
ColumnLayout {
    id: panel

    required property string baselineTitle
    required property SideBySide sides

    spacing: Theme.small

    RowLayout {
        Layout.fillHeight: panel.sides.showsChunk
        spacing: Theme.small

        VersionPane {
            figures: Array.from(panel.sides.figuresBefore)
            objectName: "compare.before"
            otherFigures: figures
            showsChunk: panel.sides.showsChunk
            title: panel.baselineTitle
            view: panel.sides.before
        }
        VersionPane {
            figures: Array.from(panel.sides.figuresAfter)
            objectName: "compare.after"
            otherFigures: Array.from(panel.sides.figuresBefore)
            showsChunk: panel.sides.showsChunk
            title: qsTr("Now")
            view: panel.sides.after
        }
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.tiny
        visible: panel.sides.showsChunk

        IconButton {
            icon.name: "rewind"
            text: qsTr("Go to Start")

            onClicked: panel.sides.playhead.rewind()
        }
        IconButton {
            icon.name: panel.sides.playhead.playing ? "pause" : "play"
            objectName: "compare.play"
            text: panel.sides.playhead.playing ? qsTr("Pause") : qsTr("Play")

            onClicked: panel.sides.playhead.playing = !panel.sides.playhead.playing
        }
        IconButton {
            autoRepeat: true
            icon.name: "back"
            text: qsTr("Step Back a Frame")

            onClicked: panel.sides.playhead.step(-5)
        }
        IconButton {
            autoRepeat: true
            icon.name: "forward"
            text: qsTr("Step Forward a Frame")

            onClicked: panel.sides.playhead.step(5)
        }
        Note {
            text: panel.sides.playhead.secondsText
        }
    }
    RowList {
        id: changes

        Accessible.name: qsTr("Changes")
        Layout.fillHeight: !panel.sides.showsChunk
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, (panel.Window.height < 640 ? 2.5 : 4.5) * 32)
        model: panel.sides
        objectName: "compare.changes"
        wantedRow: panel.sides.currentRow

        delegate: ListEntry {
            id: change

            required property int index
            required property string mark
            required property bool ofLane
            required property string words

            highlighted: index === panel.sides.currentRow
            implicitHeight: Math.max(implicitContentHeight + Theme.small, 32)
            objectName: "compare.change." + index
            text: words
            width: changes.width

            contentItem: RowLayout {
                spacing: Theme.small

                Icon {
                    name: change.mark
                }
                PlainLabel {
                    Layout.fillWidth: true
                    maximumLineCount: 4
                    text: change.words
                    wrapMode: Text.Wrap
                }
                TextButton {
                    implicitHeight: 24
                    objectName: "compare.takeBack." + change.index
                    text: qsTr("Take back")
                    visible: change.ofLane

                    onClicked: panel.sides.takeBack(change.index)
                }
            }

            onClicked: panel.sides.select(highlighted ? -1 : index)
        }

        onPicked: row => panel.sides.select(row)
    }
}
