import QtQuick
import QtQuick.Layouts
import Lanesmith

ListEntry {
    id: entry

    required property string fixLabel
    required property int grade
    required property int index
    required property string message
    required property bool stale
    required property string subject
    required property bool tunable
    required property string whereabouts

    signal fixWanted
    signal tuneWanted

    implicitHeight: implicitContentHeight + 2 * verticalPadding
    objectName: "problem." + index
    opacity: stale ? 0.5 : 1
    rightPadding: Theme.large
    text: subject + ": " + message
    verticalPadding: 5

    contentItem: RowLayout {
        spacing: Theme.medium

        GradeIcon {
            grade: entry.grade
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.min(180, entry.width / 5)
            spacing: 0

            Heading {
                Layout.fillWidth: true
                text: entry.subject
            }
            Note {
                Layout.fillWidth: true
                text: entry.whereabouts
                visible: text !== ""
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            color: entry.grade === Grade.Hint ? Theme.muted : Theme.text
            text: entry.message
            wrapMode: Text.Wrap
        }
        TextButton {
            enabled: !entry.stale
            icon.name: "check"
            objectName: entry.objectName + ".fix"
            text: entry.fixLabel
            visible: text !== ""

            onClicked: entry.fixWanted()
        }
        TextButton {
            icon.name: "tune"
            objectName: entry.objectName + ".tune"
            text: qsTr("Tune…")
            visible: entry.tunable

            onClicked: entry.tuneWanted()
        }
    }
}
