pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

ListEntry {
    id: entry

    readonly property list<string> cells: [title, chunkId, String(difficulty), String(laneCount), String(columnCount), tags]
    required property string chunkId
    required property int columnCount
    required property int difficulty
    required property Editor editor
    required property int index
    required property int laneCount
    required property string tags
    required property bool ticked
    required property string title
    property list<real> widths

    highlighted: chunkId === editor.library.currentId
    horizontalPadding: Theme.medium
    implicitHeight: 24
    text: title

    contentItem: Row {
        Check {
            Accessible.name: entry.title
            checked: entry.ticked
            focusPolicy: entry.highlighted || activeFocus ? Qt.TabFocus : Qt.NoFocus
            objectName: "table.tick." + entry.chunkId

            onClicked: entry.editor.table.toggle(entry.index, Qt.NoModifier)

            // A button does not tell which keys were held.
            MouseArea {
                anchors.fill: parent

                onClicked: mouse => entry.editor.table.toggle(entry.index, mouse.modifiers)
            }
        }
        Repeater {
            model: entry.cells.length

            PlainLabel {
                required property int index

                color: index === 0 ? Theme.text : Theme.muted
                height: entry.height
                leftPadding: Theme.small
                text: entry.cells[index]
                width: entry.widths[index]
            }
        }
        VerdictBadge {
            anchors.verticalCenter: parent.verticalCenter
            chunkId: entry.chunkId
            editor: entry.editor
        }
    }

    onClicked: editor.table.select(index)
}
