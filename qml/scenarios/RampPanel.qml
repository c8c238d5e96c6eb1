import QtQuick
import QtQuick.Layouts
import Lanesmith

// The difficulty curve, and beside it what the bots make of the chunks' difficulties.
Scroller {
    id: panel

    required property Editor editor
    readonly property bool hasCurve: ramp.keys.count > 0
    readonly property Ramp ramp: editor.scenarios.ramp
    readonly property StageStrip stages: editor.scenarios.stages

    least: Qt.size(640, 150)

    GridLayout {
        anchors.bottomMargin: 22
        anchors.fill: parent
        anchors.leftMargin: 32
        anchors.rightMargin: Theme.medium
        anchors.topMargin: Theme.tiny
        columnSpacing: 0
        columns: 3
        rowSpacing: Theme.tiny

        RowLayout {
            Layout.preferredHeight: Theme.controlHeight
            spacing: Theme.small

            Heading {
                text: qsTr("Difficulty by row")
            }
            Note {
                Layout.fillWidth: true
                text: panel.ramp.finite ? qsTr("A finite course has no curve.") : panel.hasCurve ? qsTr("Double-click adds or removes a key.") : panel.ramp.steps.count > 0 ? qsTr("Pick a stage to see its keys.") : qsTr("Without a curve, any chunk of the pool may come next.")
                wrapMode: Text.NoWrap
            }
            TextButton {
                implicitHeight: 24
                objectName: "startCurve"
                text: panel.stages.current < 0 ? qsTr("Add a curve") : qsTr("Give the stage a curve")
                visible: panel.ramp.canStartCurve

                onClicked: panel.ramp.startCurve()
            }
            TextButton {
                Accessible.name: qsTr("Fill the gaps")
                icon.name: "suggest"
                implicitHeight: 24
                objectName: "fillGapsButton"
                text: panel.width < (panel.ramp.canStartCurve ? 1100 : 900) ? "" : Accessible.name
                tip: qsTr("Fill the gaps: suggests chunks for the difficulties that the curve asks for and the pool lacks")
                visible: panel.ramp.steps.count > 0

                onClicked: panel.editor.suggestions.fillGaps()
            }
            TextButton {
                enabled: panel.stages.canAdd
                implicitHeight: 24
                objectName: "addStage"
                text: qsTr("Add stage")
                tip: qsTr("A stretch of the run with chunks and a theme of its own")

                onClicked: panel.stages.add()
            }
            Note {
                text: qsTr("Variance ±%1").arg(panel.ramp.variance)
                visible: panel.hasCurve
            }
            GestureSlider {
                Accessible.name: qsTr("Variance")
                current: panel.ramp.variance
                document: panel.editor.document
                objectName: "variance"
                stepSize: 1
                to: 5
                visible: panel.hasCurve

                onMoved: panel.ramp.setVariance(value)
            }
        }
        Note {
            Layout.leftMargin: Theme.small
            Layout.preferredWidth: 96
            text: panel.ramp.finite ? "" : qsTr("In the pool")
        }
        RowLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.min(300, panel.width / 4)
            spacing: Theme.small

            Heading {
                Layout.fillWidth: true
                text: qsTr("Bots’ estimate by intended")
            }
            IconButton {
                icon.name: "info"
                text: qsTr("Across, the difficulty that each chunk states. Up, what bots with human timing make of it under this scenario’s rules. It is an estimate from a model, not a human pass rate.")
            }
        }
        ColumnLayout {
            spacing: Theme.tiny

            StageBar {
                Layout.fillWidth: true
                editor: panel.editor
                plot: curve
                visible: panel.stages.count > 0
            }
            CurvePlot {
                id: curve

                Layout.fillHeight: true
                Layout.fillWidth: true
                editor: panel.editor
            }
        }
        Item {
        }
        BotScatter {
            Layout.fillHeight: true
            Layout.preferredWidth: Math.min(300, panel.width / 4)
            bots: panel.editor.scenarios.bots
        }
    }
}
