import QtQuick
import QtQuick.Layouts
import Lanesmith

// Whether the selected scenario is proven and, if it is not, the way there.
Rectangle {
    id: badge

    required property Editor editor
    readonly property color ink: mark.colour

    color: Qt.rgba(ink.r, ink.g, ink.b, 0.1)
    implicitHeight: column.implicitHeight + 2 * Theme.small

    ScenarioStanding {
        id: standing

        desk: badge.editor.fairness
        scenarioId: badge.editor.scenarios.library.currentId
    }
    ColumnLayout {
        id: column

        spacing: Theme.tiny
        width: badge.width - 2 * Theme.medium
        x: Theme.medium
        y: Theme.small

        RowLayout {
            spacing: 6

            GradeIcon {
                id: mark

                grade: standing.grade
            }
            Heading {
                Layout.fillWidth: true
                color: standing.grade === Grade.Unknown ? Theme.muted : standing.grade === Grade.Hint ? Theme.text : badge.ink
                objectName: "proof"
                text: standing.title
            }
        }
        Note {
            id: reason

            Layout.fillWidth: true
            maximumLineCount: 6
            objectName: "proof.reason"
            text: standing.explanation

            HoverHandler {
                id: pointer
            }
            Tip {
                text: reason.text
                wanted: pointer.hovered && reason.truncated
            }
        }
        Flow {
            Layout.fillWidth: true
            Layout.topMargin: Theme.tiny
            spacing: Theme.small
            visible: standing.fixLabel !== "" || standing.showable

            TextButton {
                icon.name: "check"
                objectName: "proof.fix"
                text: standing.fixLabel
                visible: text !== ""

                onClicked: standing.fix()
            }
            TextButton {
                icon.name: "tune"
                objectName: "proof.tune"
                text: qsTr("Tune…")
                visible: standing.tunable

                onClicked: {
                    const desk = badge.editor.fairness;
                    standing.showReason();
                    desk.tuneRequested();
                }
            }
            TextButton {
                icon.name: "eye"
                objectName: "proof.show"
                text: qsTr("Show it")
                visible: standing.showable

                onClicked: standing.showReason()
            }
        }
    }
}
