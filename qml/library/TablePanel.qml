pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The chunks as a table, to sort and to edit many at once. The library's search and filters apply.
ColumnLayout {
    id: panel

    required property Editor editor
    // What the tick, the figures and the badge leave for the words.
    readonly property real spare: Math.max(width - 280, 0)
    readonly property ChunkTable table: editor.table
    readonly property list<string> titles: [qsTr("Name"), qsTr("Id"), qsTr("Difficulty"), qsTr("Lanes"), qsTr("Width"), qsTr("Tags")]
    readonly property list<real> widths: [Math.min(180, spare / 3), Math.min(160, spare / 3), 80, 60, 60, Math.max(spare / 3, spare - 340)]

    spacing: 0

    Row {
        Layout.leftMargin: Theme.medium

        Check {
            Accessible.name: qsTr("Tick all")
            checked: panel.table.tickedCount > 0 && panel.table.tickedCount === panel.table.count
            height: 24
            objectName: "table.all"

            onClicked: panel.table.toggleAll()
        }
        Repeater {
            model: panel.titles.length

            ListEntry {
                id: column

                required property int index

                focusPolicy: Qt.TabFocus
                height: 24
                objectName: "table.sort." + index
                text: panel.titles[index]
                width: panel.widths[index]

                contentItem: Note {
                    font.weight: Font.DemiBold
                    wrapMode: Text.NoWrap
                    text: column.text + (panel.table.sortColumn !== column.index ? "" : panel.table.descending ? "  ↓" : "  ↑")
                }

                onClicked: panel.table.sortBy(index)
            }
        }
    }
    RowList {
        id: list

        Accessible.name: qsTr("Chunks")
        wantedRow: panel.table.currentRow

        Layout.fillHeight: true
        Layout.fillWidth: true

        model: panel.table
        objectName: "table.rows"

        delegate: TableEntry {
            editor: panel.editor
            width: list.width
            widths: panel.widths
        }

        onHeightChanged: positionViewAtIndex(wantedRow, ListView.Contain)
        onEntered: {
            if (wantedRow >= 0)
                panel.table.toggle(wantedRow, Qt.NoModifier);
        }
        onPicked: row => panel.table.select(row)
    }
    BulkBar {
        library: panel.editor.library
        table: panel.table
    }
}
