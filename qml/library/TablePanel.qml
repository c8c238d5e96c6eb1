pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The chunks as a table, to sort and to edit many at once. The library's search and filters apply.
ColumnLayout {
    id: panel

    required property Editor editor
    // What the tick, the figures and the badge leave for the words.
    readonly property real spare: Math.max(width - 390, 0)
    readonly property ChunkTable table: editor.table
    readonly property list<string> tips: ["", "", qsTr("As the chunk states it"), qsTr("The difficulty that the bots suggest"), qsTr("In the worst of its sampled crossings"), "", "", "", qsTr("The scenarios that place it"), ""]
    readonly property list<string> titles: [qsTr("Name"), qsTr("Id"), qsTr("Difficulty"), qsTr("Bots"), qsTr("Window"), qsTr("Lanes"), qsTr("Width"), qsTr("Lane types"), qsTr("Used in"), qsTr("Tags")]
    readonly property list<real> widths: [spare * 0.22, spare * 0.17, 80, 54, 74, 58, 58, spare * 0.22, spare * 0.22, spare * 0.17]

    spacing: 0

    Binding {
        property: "wanted"
        target: panel.table
        value: panel.visible
    }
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

                Tip {
                    text: panel.tips[column.index]
                    wanted: column.hovered
                }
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
