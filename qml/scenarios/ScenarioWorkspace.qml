import QtQuick
import QtQuick.Layouts
import Lanesmith

// What a scenario is made of: its chunks, its lane rules and its scatter.
ColumnLayout {
    id: workspace

    readonly property ScenarioDesk desk: editor.scenarios
    required property Editor editor
    readonly property string scenarioId: desk.library.currentId

    spacing: 0

    onScenarioIdChanged: form.contentY = 0

    PanelHeader {
        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
            text: workspace.desk.library.currentTitle
        }
        Note {
            Layout.maximumWidth: workspace.width * 0.6
            Layout.rightMargin: Theme.small
            wrapMode: Text.NoWrap
            objectName: "scenarioSummary"
            text: workspace.desk.summary
        }
    }
    Form {
        id: form

        Layout.fillHeight: true
        Layout.fillWidth: true
        objectName: "recipe"

        ProseView {
            sentences: workspace.desk.recipe
        }
    }
    ProblemLine {
        Layout.fillWidth: true
        Layout.margins: Theme.medium
        grave: workspace.desk.inError
        objectName: "scenarioProblems"
        text: workspace.desk.problems
        visible: text !== ""
    }
    // Last, since its height changes with each edit, and the form must stay put under the hand.
    ProofBadge {
        Layout.fillWidth: true
        editor: workspace.editor
    }
}
