pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

ListEntry {
    id: entry

    required property list<string> cells
    required property string chunkId
    required property bool disputed
    required property Editor editor
    required property int index
    required property bool ticked
    property list<real> widths

    highlighted: chunkId === editor.library.currentId
    horizontalPadding: Theme.medium
    implicitHeight: 24
    text: cells[ChunkTable.Name] || ""

    contentItem: Row {
        Check {
            Accessible.name: entry.text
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
                readonly property bool standsOut: index === ChunkTable.Suggested && entry.disputed

                color: standsOut ? Theme.warning : index === 0 ? Theme.text : Theme.muted
                font.weight: standsOut ? Font.Bold : Font.Normal
                height: entry.height
                leftPadding: Theme.small
                text: entry.cells[index] || ""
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
