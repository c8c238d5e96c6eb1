pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Observed against predicted deaths, for each chunk that testers came to.
ColumnLayout {
    id: table

    required property DeathReport report

    spacing: 0

    TitleRow {
        title: qsTr("Chunk")

        ColumnTitle {
            Layout.preferredWidth: 64
            text: qsTr("Attempts")
            tip: qsTr("That ended in a death or a crossing. In brackets: those on other versions of the chunk")
        }
        ColumnTitle {
            Layout.preferredWidth: 42
            text: qsTr("Died")
        }
        ColumnTitle {
            Layout.preferredWidth: 88
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("95% range")
            tip: qsTr("The band is where so many attempts allow the true share to lie, and the diamond is the bots'. The scale is the square root.")
        }
        ColumnTitle {
            Layout.preferredWidth: 42
            text: qsTr("Bots")
            tip: qsTr("How often bots die in the testers' places: a model's estimate. It has a ! if it is outside the range.")
        }
    }
    RowList {
        id: list

        Accessible.name: qsTr("Chunks played")
        Layout.fillHeight: true
        Layout.fillWidth: true
        model: table.report.chunks
        wantedRow: table.report.chosen

        delegate: ListEntry {
            id: entry

            required property int index
            required property var modelData

            highlighted: index === list.wantedRow
            objectName: "played." + modelData.id
            width: list.width

            contentItem: RowLayout {
                spacing: 0

                PlainLabel {
                    Layout.fillWidth: true
                    text: entry.modelData.name
                }
                Note {
                    text: qsTr("older")
                    visible: entry.modelData.isOlder
                }
                Share {
                    Layout.preferredWidth: 64
                    text: entry.modelData.attempts + (entry.modelData.others ? " (" + entry.modelData.others + ")" : "")
                }
                Share {
                    Layout.preferredWidth: 42
                    share: entry.modelData.share
                }
                IntervalBar {
                    Layout.leftMargin: Theme.medium
                    Layout.preferredWidth: 76
                    high: entry.modelData.high
                    isOff: entry.modelData.isOff
                    low: entry.modelData.low
                    predicted: entry.modelData.bots
                    share: entry.modelData.share
                }
                Share {
                    Layout.preferredWidth: 42
                    color: entry.modelData.isOff ? Theme.accent : Theme.muted
                    mark: entry.modelData.isOff ? "! " : ""
                    share: entry.modelData.bots
                }
            }

            onClicked: list.picked(index)

            Tip {
                text: qsTr("%1 of %2 died, so the true share is likely from %3% to %4%").arg(entry.modelData.deaths).arg(entry.modelData.attempts).arg(Math.floor(100 * entry.modelData.low)).arg(Math.ceil(100 * entry.modelData.high))
                wanted: entry.hovered
            }
        }

        onPicked: row => table.report.choose(row)
    }
    Note {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.small
        Layout.topMargin: Theme.tiny
        objectName: "botFit"
        text: table.report.fitText
    }
}
