pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    required property Editor editor
    readonly property ScenarioLibrary library: editor.scenarios.library

    spacing: 0

    RowList {
        id: list

        wantedRow: panel.library.currentRow

        Accessible.name: qsTr("Scenarios")

        Layout.fillHeight: true
        Layout.fillWidth: true

        model: panel.library

        delegate: ListEntry {
            id: entry

            required property string details
            required property bool finite
            required property int index
            required property string scenarioId
            required property string title
            required property bool unsaved

            highlighted: index === list.wantedRow
            horizontalPadding: Theme.medium
            implicitHeight: 44
            objectName: "scenario." + scenarioId
            text: title
            width: list.width

            contentItem: RowLayout {
                spacing: Theme.medium

                Icon {
                    colour: entry.highlighted ? Theme.accent : Theme.faint
                    name: entry.finite ? "flag" : "loop"
                }
                TwoLines {
                    details: entry.details
                    lit: entry.highlighted
                    title: entry.unsaved ? entry.title + " •" : entry.title
                }
            }

            onClicked: {
                list.forceActiveFocus();
                panel.library.selectRow(index);
            }
        }

        onPicked: row => panel.library.selectRow(row)
        onHeightChanged: positionViewAtIndex(wantedRow, ListView.Contain)

        EmptyState {
            id: empty

            readonly property int standard: visible ? panel.library.standardCount : 0

            advice: standard > 0 ? qsTr("Its tags name %1 of the standard scenarios, and it plays those. Add them to see and change them.").arg(standard) : qsTr("A scenario says how chunks make up a run.")
            iconName: "loop"
            parent: list
            title: qsTr("No scenarios of its own")
            visible: list.count === 0

            TextButton {
                Layout.alignment: Qt.AlignHCenter
                objectName: "firstScenario"
                primary: true
                text: empty.standard > 0 ? qsTr("Add them") : qsTr("New Scenario")

                onClicked: empty.standard > 0 ? panel.library.addStandard() : panel.library.add()
            }
        }
    }
    PanelFooter {
        IconButton {
            icon.name: "add"
            objectName: "addScenarioButton"
            text: qsTr("New Scenario")

            onClicked: panel.library.add()
        }
        IconButton {
            enabled: panel.editor.document.hasScenario
            icon.name: "duplicate"
            text: qsTr("Duplicate Scenario")

            onClicked: panel.library.duplicate()
        }
        Spring {
        }
        IconButton {
            enabled: panel.editor.document.hasScenario
            icon.name: "delete"
            text: qsTr("Delete Scenario")

            onClicked: panel.library.remove()
        }
    }
}
