pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// Where players died on the selected chunk, tile by tile, with the far lane at the top.
ColumnLayout {
    id: map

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
            text: qsTr("Died")
            tip: qsTr("Of the attempts that reached the lane")
        }
        ColumnTitle {
            text: qsTr("Bots")
            tip: qsTr("The same for the regular bot: a model's estimate")
        }
    }
    ListView {
        id: lanes

        Layout.fillHeight: true
        Layout.fillWidth: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: map.shelf.lanes
        objectName: "heatMap"

        ScrollBar.vertical: ThinScrollBar {
        }
        delegate: ListEntry {
            id: entry

            required property var modelData

            height: Math.max(17, Math.min(28, lanes.height / lanes.count))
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
                    share: entry.modelData.rate
                }
                Share {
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

        Note {
            anchors.centerIn: parent
            text: qsTr("Choose a chunk that has attempts on its present lanes.")
            visible: lanes.count === 0
        }
    }
}
