pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// The chunks as a table, to sort and to edit many at once. The library's search and filters apply.
ColumnLayout {
    id: panel

    required property Editor editor
    readonly property ChunkTable table: editor.table
    readonly property list<string> titles: [qsTr("Name"), qsTr("Id"), qsTr("Difficulty"), qsTr("Lanes"), qsTr("Width"), qsTr("Tags")]
    readonly property list<real> widths: [180, 160, 90, 70, 70, Math.max(80, width - 690)]

    spacing: 0

    Row {
        Layout.leftMargin: Theme.medium

        Check {
            Accessible.name: qsTr("Tick all")
            checked: panel.table.tickedCount > 0 && panel.table.tickedCount === panel.table.count
            height: Theme.controlHeight
            objectName: "table.all"

            onClicked: panel.table.toggleAll()
        }
        Repeater {
            model: panel.titles.length

            ListEntry {
                id: column

                required property int index

                focusPolicy: Qt.TabFocus
                objectName: "table.sort." + index
                text: panel.titles[index]
                width: panel.widths[index]

                contentItem: Note {
                    font.weight: Font.DemiBold
                    text: column.text + (panel.table.sortColumn !== column.index ? "" : panel.table.descending ? "  ↓" : "  ↑")
                }

                onClicked: panel.table.sortBy(index)
            }
        }
    }
    ListView {
        id: list

        readonly property int wantedRow: panel.table.currentRow

        Layout.fillHeight: true
        Layout.fillWidth: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: panel.table

        ScrollBar.vertical: ThinScrollBar {
        }
        delegate: TableEntry {
            editor: panel.editor
            width: list.width
            widths: panel.widths
        }

        onHeightChanged: positionViewAtIndex(wantedRow, ListView.Contain)
        onWantedRowChanged: positionViewAtIndex(wantedRow, ListView.Contain)
    }
    BulkBar {
        table: panel.table
    }
}
