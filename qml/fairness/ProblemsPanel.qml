pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    readonly property ProjectCheck check: editor.fairness.check
    required property Editor editor
    readonly property ProblemList problems: editor.fairness.problems
    readonly property bool low: height < 160

    spacing: 0

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.margins: panel.low ? 2 : Theme.small
        Layout.rightMargin: Theme.large
        spacing: Theme.large

        Segmented {
            current: panel.problems.selectionOnly ? 1 : 0
            objectName: "problems.scope"
            options: [qsTr("Whole project"), panel.editor.document.hasScenario ? qsTr("This scenario") : qsTr("This chunk")]

            onChosen: index => panel.problems.selectionOnly = index === 1
        }
        Check {
            checked: panel.problems.showsHints
            objectName: "problems.hints"
            text: qsTr("Hints")

            onClicked: panel.problems.showsHints = !checked
        }
        Spring {
        }
        RowLayout {
            spacing: Theme.small
            visible: panel.check.busy

            Note {
                text: qsTr("Checking…")
            }
            ShareBar {
                colour: Theme.accent
                implicitWidth: Math.min(120, panel.width / 12)
                share: panel.check.progress
            }
        }
        Note {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            wrapMode: Text.NoWrap
            text: qsTr("Errors: %1    Warnings: %2    Hints: %3").arg(panel.problems.errors).arg(panel.problems.warnings).arg(panel.problems.hints)
        }
    }
    RowList {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: Theme.tiny
        Accessible.name: qsTr("Problems")
        model: panel.problems
        objectName: "problems"

        delegate: ProblemEntry {
            highlighted: index === list.wantedRow
            width: list.width

            onClicked: list.picked(index)
            onFixWanted: panel.problems.fix(index)
            onTuneWanted: {
                panel.problems.open(index);
                panel.editor.fairness.tuneRequested();
            }
        }

        onCountChanged: wantedRow = -1
        onEntered: panel.problems.open(wantedRow)
        onPicked: row => {
            wantedRow = row;
            panel.problems.open(row);
        }

        EmptyState {
            parent: list
            advice: panel.check.busy || panel.low ? "" : qsTr("Every chunk is tried at many entry times, columns and seeds as you edit.")
            iconName: panel.low ? "" : panel.check.busy ? "search" : "check"
            title: panel.check.busy ? qsTr("Checking…") : qsTr("No problems here")
            visible: list.count === 0
        }
    }
}
