pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Where players died on the selected chunk, tile by tile, with the far lane at the top.
ColumnLayout {
    id: map

    // Of the selected lane, or -1.
    required property int currentRow
    required property ReplayShelf shelf

    spacing: 0

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.small
        spacing: 0

        ColumnTitle {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignLeft
            text: qsTr("Deaths by lane and column")
        }
        ColumnTitle {
            text: qsTr("Reached")
        }
        ColumnTitle {
            Layout.preferredWidth: 42
            text: qsTr("Died")
            tip: qsTr("Of the attempts that reached the lane")
        }
        ColumnTitle {
            Layout.preferredWidth: 62
            text: qsTr("Bots died")
            tip: qsTr("The same for the regular bot: a model's estimate")
        }
    }
    RowList {
        id: lanes

        Layout.fillHeight: true
        Layout.fillWidth: true
        Accessible.name: qsTr("Deaths by lane")
        wantedRow: map.currentRow
        model: map.shelf.lanes
        objectName: "heatMap"

        delegate: ListEntry {
            id: entry

            required property int index
            required property var modelData

            height: Math.max(17, Math.min(28, lanes.height / lanes.count))
            highlighted: index === lanes.wantedRow
            width: lanes.width

            contentItem: RowLayout {
                spacing: 0

                Note {
                    Layout.preferredWidth: 20
                    text: entry.modelData.lane
                }
                Icon {
                    Layout.rightMargin: Theme.small
                    name: entry.modelData.kind
                    size: 14
                }
                Repeater {
                    model: entry.modelData.deaths

                    HeatTile {
                        most: entry.modelData.most
                    }
                }
                Share {
                    text: entry.modelData.attempts
                }
                Share {
                    Layout.preferredWidth: 42
                    share: entry.modelData.rate
                }
                Share {
                    Layout.preferredWidth: 62
                    color: Theme.muted
                    share: entry.modelData.bots
                }
            }

            onClicked: map.shelf.selectChunk(map.shelf.chunkId, modelData.lane)

            Tip {
                text: entry.modelData.causes
                wanted: entry.hovered
            }
        }

        onPicked: row => map.shelf.selectChunk(map.shelf.chunkId, count - 1 - row)

        Note {
            anchors.centerIn: parent
            horizontalAlignment: Text.AlignHCenter
            parent: lanes
            width: lanes.width
            text: qsTr("Choose a chunk that has attempts on its present lanes.")
            visible: lanes.count === 0
        }
    }
}
