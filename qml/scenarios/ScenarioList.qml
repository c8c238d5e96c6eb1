pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    required property Actions actions
    readonly property ScenarioLibrary library: actions.editor.scenarios.library

    function takeKeyboard(): void {
        list.forceActiveFocus();
        list.step(0);
    }

    spacing: 0

    RowList {
        id: list

        wantedRow: panel.library.currentRow

        Accessible.name: qsTr("Scenarios")

        Layout.fillHeight: true
        Layout.fillWidth: true

        duplication: panel.actions.duplicateScenario
        model: panel.library
        removal: panel.actions.removeScenario

        menu: ScenarioListMenu {
            actions: panel.actions
        }

        delegate: ListEntry {
            id: entry

            required property bool finite
            required property int index
            required property string scenarioId
            required property string title
            required property string type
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
                    details: entry.type === "" ? standing.title : standing.title + " · " + entry.type
                    lit: entry.highlighted
                    title: entry.unsaved ? entry.title + " •" : entry.title
                }
                GradeIcon {
                    Accessible.name: standing.title
                    Accessible.role: Accessible.Graphic
                    grade: standing.grade
                    objectName: entry.objectName + ".badge"
                    size: 14
                    visible: grade !== Grade.Hint
                }
            }

            onClicked: {
                list.forceActiveFocus();
                panel.library.selectRow(index);
            }
            onMenuWanted: {
                clicked();
                list.menu.popup();
            }

            ScenarioStanding {
                id: standing

                desk: panel.actions.editor.fairness
                scenarioId: entry.scenarioId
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
            action: panel.actions.addScenario
            objectName: "addScenarioButton"
        }
        IconButton {
            action: panel.actions.duplicateScenario
        }
        Spring {
        }
        IconButton {
            action: panel.actions.removeScenario
        }
    }
}
