pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Where players died on the chosen chunk, tile by tile, with the far lane at the top.
ColumnLayout {
    id: map

    required property DeathReport report

    spacing: 0

    TitleRow {
        title: qsTr("Deaths by tile")

        ColumnTitle {
            text: qsTr("Reached")
        }
        ColumnTitle {
            Layout.preferredWidth: 42
            text: qsTr("Died")
            tip: qsTr("Of the attempts that reached the lane")
        }
        ColumnTitle {
            Layout.preferredWidth: 42
            text: qsTr("Bots")
            tip: qsTr("The same for bots in the testers' places: a model's estimate")
        }
    }
    RowList {
        id: lanes

        Layout.fillHeight: true
        Layout.fillWidth: true
        Accessible.name: qsTr("Deaths by lane")
        wantedRow: map.report.lane < 0 ? -1 : count - 1 - map.report.lane
        model: map.report.lanes
        objectName: "heatMap"

        delegate: ListEntry {
            id: entry

            readonly property int chosenColumn: highlighted ? map.report.column : -1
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
                        chosen: index === entry.chosenColumn
                        most: entry.modelData.most
                        objectName: "tile." + entry.modelData.lane + "." + index

                        onTapped: map.report.chooseCell(entry.modelData.lane, index)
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
                    Layout.preferredWidth: 42
                    color: Theme.muted
                    share: entry.modelData.bots
                }
            }

            onClicked: map.report.chooseCell(modelData.lane, -1)
        }

        onPicked: row => map.report.chooseCell(count - 1 - row, -1)
    }
}
