pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    readonly property ProjectCheck check: editor.fairness.check
    required property Editor editor
    readonly property ProblemList problems: editor.fairness.problems

    spacing: 0

    RowLayout {
        Layout.margins: Theme.small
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
                implicitWidth: 120
                share: panel.check.progress
            }
        }
        Note {
            text: qsTr("Errors: %1    Warnings: %2    Hints: %3").arg(panel.problems.errors).arg(panel.problems.warnings).arg(panel.problems.hints)
        }
    }
    ListView {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.leftMargin: Theme.tiny
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        currentIndex: -1
        highlightMoveDuration: 0
        model: panel.problems
        objectName: "problems"

        ScrollBar.vertical: ThinScrollBar {
        }
        delegate: ProblemEntry {
            highlighted: ListView.isCurrentItem
            width: list.width

            onClicked: {
                list.currentIndex = index;
                panel.problems.open(index);
            }
            onFixWanted: panel.problems.fix(index)
            onTuneWanted: {
                panel.problems.open(index);
                panel.editor.fairness.tuneRequested();
            }
        }

        Keys.onReturnPressed: panel.problems.open(currentIndex)
        onCountChanged: currentIndex = -1

        EmptyState {
            advice: panel.check.busy ? "" : qsTr("Every chunk is tried at many entry times, columns and seeds as you edit.")
            iconName: panel.check.busy ? "search" : "check"
            title: panel.check.busy ? qsTr("Checking…") : qsTr("No problems here")
            visible: list.count === 0
        }
    }
}
