pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// How far testers get in a scenario, and what they die of.
RowLayout {
    id: view

    required property SurvivalReport report

    spacing: Theme.medium

    ColumnLayout {
        Layout.preferredWidth: 24
        spacing: 0

        TitleRow {
            title: qsTr("Scenario")

            ColumnTitle {
                text: qsTr("Runs")
            }
        }
        RowList {
            id: scenarios

            Accessible.name: qsTr("Scenarios played")
            Layout.fillHeight: true
            Layout.fillWidth: true
            model: view.report.scenarios
            wantedRow: view.report.chosen

            delegate: ListEntry {
                id: entry

                required property int index
                required property var modelData

                highlighted: index === scenarios.wantedRow
                width: scenarios.width

                contentItem: RowLayout {
                    PlainLabel {
                        Layout.fillWidth: true
                        text: entry.modelData.name
                    }
                    PlainLabel {
                        text: entry.modelData.runs
                    }
                }

                onClicked: scenarios.picked(index)
            }

            onPicked: row => view.report.choose(row)
        }
    }
    ColumnLayout {
        Layout.preferredWidth: 50
        spacing: 0

        TitleRow {
            title: qsTr("Still alive, in percent, by row")

            ColumnTitle {
                Layout.preferredWidth: implicitWidth
                color: Theme.accent
                text: view.report.lives > 0 ? qsTr("—  %1 lives").arg(view.report.lives) : ""
            }
            ColumnTitle {
                Layout.leftMargin: Theme.medium
                Layout.preferredWidth: implicitWidth
                text: view.report.olderLives > 0 ? qsTr("- -  %1 on an older version").arg(view.report.olderLives) : ""
            }
        }
        Plot {
            id: grid

            Layout.bottomMargin: Theme.large
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.leftMargin: 30
            extent: Qt.rect(0, 0, 1.03 * view.report.lastRow, 104)
            objectName: "survivalPlot"

            SurvivalCurve {
                colour: Theme.muted
                dashed: true
                plot: grid
                points: view.report.olderCurve
            }
            SurvivalCurve {
                colour: Theme.accent
                plot: grid
                points: view.report.curve
            }
        }
    }
    ColumnLayout {
        Layout.preferredWidth: 26
        spacing: 0

        TitleRow {
            title: qsTr("Cause")

            ColumnTitle {
                text: qsTr("Deaths")
            }
        }
        RowList {
            id: causes

            Accessible.name: qsTr("Causes of death")
            Layout.fillHeight: true
            Layout.fillWidth: true
            activeFocusOnTab: false
            model: view.report.causes
            spacing: 2

            delegate: Item {
                id: cause

                required property var modelData

                height: 22
                width: causes.width

                Rectangle {
                    color: Qt.alpha(Theme.danger, 0.3)
                    height: parent.height
                    radius: 3
                    width: parent.width * cause.modelData.share
                }
                RowLayout {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.small
                    anchors.rightMargin: Theme.small

                    PlainLabel {
                        Layout.fillWidth: true
                        text: cause.modelData.name
                    }
                    PlainLabel {
                        text: cause.modelData.deaths
                    }
                }
            }
        }
    }
}
