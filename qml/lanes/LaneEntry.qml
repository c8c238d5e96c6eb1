pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// One lane: click to select it, drag to move it, and paint on its tiles.
Rectangle {
    id: entry

    required property bool bears
    required property int burst
    required property Editor editor
    required property string error
    required property color ground
    required property int index
    required property color ink
    required property string kind
    required property string label
    required property int lane
    required property list<string> layers
    required property bool leftward
    required property bool rolled
    required property list<string> rolledTiles
    required property bool selected
    required property string summary
    required property list<string> tiles

    signal dragged(real y)
    signal dropped(bool taken)
    signal menuWanted
    signal touched

    Accessible.name: qsTr("Lane %1, %2").arg(lane).arg(label)
    Accessible.role: Accessible.ListItem
    Accessible.selected: selected
    color: selected ? Theme.accentWash : handle.containsMouse ? Theme.hover : "transparent"
    objectName: "lane." + lane

    Rectangle {
        color: Theme.accent
        height: parent.height
        visible: entry.selected
        width: 2
    }
    MouseArea {
        acceptedButtons: Qt.RightButton
        anchors.fill: parent

        onPressed: entry.menuWanted()
    }
    GestureArea {
        id: handle

        anchors.fill: parent
        cursorShape: dragging ? Qt.ClosedHandCursor : Qt.ArrowCursor
        document: entry.editor.document

        onDraggedBy: way => entry.dragged(start.y + way.y)
        onFinishing: taken => entry.dropped(taken)
        onGrabbed: modifiers => {
            entry.touched();
            entry.editor.lanes.grab(entry.lane, modifiers);
        }
        onTapped: modifiers => {
            if (modifiers === Qt.NoModifier)
                entry.editor.lanes.pick(entry.lane, modifiers);
        }
    }
    RowLayout {
        anchors.fill: parent
        anchors.rightMargin: Theme.medium
        spacing: 6

        Note {
            Layout.preferredWidth: 24
            color: entry.selected ? Theme.accent : Theme.faint
            horizontalAlignment: Text.AlignRight
            text: entry.lane
        }
        Icon {
            colour: entry.error ? Theme.danger : entry.ink
            name: entry.error ? "error" : entry.kind
        }
        RowLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: entry.editor.lanes.named ? 82 : 44
            spacing: 2

            PlainLabel {
                id: caption

                Layout.fillWidth: true
                Layout.preferredHeight: entry.height - 2
                color: entry.error ? Theme.danger : Theme.text
                // A long name shrinks, and then wraps, to leave the tiles their room.
                fontSizeMode: Text.Fit
                maximumLineCount: 2
                minimumPixelSize: 11
                text: entry.label
                wrapMode: Text.WordWrap
            }
            Repeater {
                model: Math.min(entry.layers.length, 2)

                Icon {
                    required property int index

                    name: entry.layers[index] || ""
                    size: 13
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: entry.height - 4
            clip: true
            color: entry.ground
            radius: 3

            TileStrip {
                anchors.fill: parent
                editor: entry.editor
                ink: entry.ink
                lane: entry.lane
                rolledTiles: entry.rolledTiles
                rowHeight: entry.height
                tiles: entry.tiles
                visible: entry.tiles.length > 0

                onTouched: entry.touched()
            }
            TrafficStrip {
                anchors.fill: parent
                bears: entry.bears
                burst: entry.burst
                ink: entry.ink
                kind: entry.kind
                leftward: entry.leftward
                rolled: entry.rolled
                summary: entry.summary
                visible: entry.tiles.length === 0
            }
        }
    }
    Tip {
        text: entry.error || (caption.truncated ? entry.label : "")
        wanted: handle.containsMouse
    }
}
