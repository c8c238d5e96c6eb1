import QtQuick
import QtQuick.Layouts
import Lanesmith

// What a scenario is made of: its chunks, its lane rules and its scatter.
ColumnLayout {
    id: workspace

    readonly property ScenarioDesk desk: editor.scenarios
    required property Editor editor
    readonly property string scenarioId: desk.library.currentId
    readonly property int stage: desk.stages.current

    spacing: 0

    onScenarioIdChanged: form.contentY = 0
    onStageChanged: form.contentY = 0

    PanelHeader {
        visible: workspace.stage >= 0

        IconButton {
            icon.name: "back"
            objectName: "wholeScenario"
            text: qsTr("Back to the whole scenario")

            onClicked: workspace.desk.stages.current = -1
        }
        Heading {
            Layout.fillWidth: true
            text: qsTr("%1 › %2").arg(workspace.desk.library.currentTitle).arg(workspace.desk.stages.currentTitle)
        }
        IconButton {
            enabled: workspace.stage > 0
            icon.name: "left"
            objectName: "stageEarlier"
            text: qsTr("Move this stage earlier")

            onClicked: workspace.desk.stages.moveBy(-1)
        }
        IconButton {
            enabled: workspace.stage + 1 < workspace.desk.stages.count
            icon.name: "right"
            text: qsTr("Move this stage later")

            onClicked: workspace.desk.stages.moveBy(1)
        }
        IconButton {
            icon.name: "delete"
            objectName: "removeStage"
            text: qsTr("Remove this stage")

            onClicked: workspace.desk.stages.remove()
        }
    }
    PanelHeader {
        visible: workspace.stage < 0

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
