pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Who played, and the runs of one of them.
RowLayout {
    id: view

    required property TesterReport report

    spacing: Theme.medium

    ColumnLayout {
        Layout.preferredWidth: 42
        spacing: 0

        TitleRow {
            title: qsTr("Tester")

            ColumnTitle {
                text: qsTr("Runs")
            }
            ColumnTitle {
                text: qsTr("Best")
            }
            ColumnTitle {
                text: qsTr("Notes")
            }
            ColumnTitle {
                text: qsTr("Rating")
                tip: qsTr("The mean of those that they gave, from 1 to 5")
            }
        }
        RowList {
            id: list

            Accessible.name: qsTr("Testers")
            Layout.fillHeight: true
            Layout.fillWidth: true
            model: view.report.testers
            wantedRow: view.report.chosen

            delegate: ListEntry {
                id: entry

                required property int index
                required property var modelData

                highlighted: index === list.wantedRow
                objectName: "tester." + index
                width: list.width

                contentItem: RowLayout {
                    spacing: 0

                    PlainLabel {
                        Layout.fillWidth: true
                        text: entry.modelData.name
                    }
                    Share {
                        text: entry.modelData.runs
                    }
                    Share {
                        text: entry.modelData.best
                    }
                    Share {
                        text: entry.modelData.notes || "–"
                    }
                    Share {
                        text: entry.modelData.rating ? entry.modelData.rating.toFixed(1) : "–"
                    }
                }

                onClicked: list.picked(index)
            }

            onPicked: row => view.report.choose(row)
        }
    }
    RunListView {
        Layout.preferredWidth: 58
        objectName: "run"
        runs: view.report.runs
        title: qsTr("Their runs")
    }
}
