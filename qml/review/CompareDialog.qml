pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// What differs from another version of the project, with both versions of a chunk playing side by side.
Workbench {
    id: dialog

    readonly property Baseline baseline: review.baseline
    required property Editor editor
    readonly property Review review: editor.review

    document: editor.document
    objectName: "compareDialog"
    title: qsTr("Compare")
    visible: review.open

    buttons: [
        PlainLabel {
            Layout.fillWidth: true
            color: Theme.muted
            objectName: "compare.summary"
            text: dialog.review.count > 0 ? dialog.review.summary : ""
        },
        TextButton {
            enabled: dialog.review.sides.canTakeBackAll
            icon.name: "undo"
            objectName: "compare.takeBackAll"
            text: qsTr("Take back all of it")
            tip: qsTr("Make this chunk or scenario as it was")
            visible: dialog.review.count > 0

            onClicked: dialog.review.sides.takeBackAll()
        },
        TextButton {
            enabled: dialog.review.canEdit
            objectName: "compare.edit"
            text: qsTr("Open in the editor")
            visible: dialog.review.count > 0

            onClicked: dialog.review.edit()
        },
        TextButton {
            objectName: "compare.done"
            primary: true
            text: qsTr("Done")

            onClicked: dialog.review.close()
        }
    ]

    onClosed: review.close()
    onOpened: parts.forceActiveFocus()

    BaselineBar {
        other: dialog.baseline
    }
    Note {
        Layout.fillWidth: true
        color: Theme.warning
        maximumLineCount: 3
        text: qsTr("Left out: %1").arg(dialog.baseline.trouble)
        visible: dialog.baseline.trouble !== "" && dialog.review.summary !== ""
    }
    Item {
        Layout.fillHeight: true
        Layout.fillWidth: true

        EmptyState {
            readonly property bool failed: dialog.review.summary === "" && dialog.baseline.trouble !== ""

            advice: failed ? dialog.baseline.trouble : dialog.review.summary !== "" ? qsTr("Layout and the order of keys are no change.") : dialog.baseline.loading ? "" : qsTr("Any other copy of the project will do.")
            iconName: failed ? "warning" : "compare"
            objectName: "compare.empty"
            title: failed ? qsTr("There is nothing to compare with") : dialog.baseline.loading ? qsTr("Reading…") : dialog.review.summary || qsTr("Choose a folder")
            visible: dialog.review.count === 0
        }
        RowLayout {
            anchors.fill: parent
            spacing: Theme.medium
            visible: dialog.review.count > 0

            RowList {
                id: parts

                Accessible.name: qsTr("What differs")
                Layout.fillHeight: true
                Layout.preferredWidth: 220
                model: dialog.review
                objectName: "compare.parts"
                wantedRow: dialog.review.currentRow

                delegate: ListEntry {
                    id: part

                    required property string details
                    required property int index
                    required property string mark
                    required property string title

                    highlighted: index === dialog.review.currentRow
                    implicitHeight: 44
                    leftPadding: 32
                    objectName: "compare.part." + index
                    text: title
                    width: parts.width

                    contentItem: Column {
                        topPadding: 6

                        PlainLabel {
                            text: part.title
                            width: part.availableWidth
                        }
                        Note {
                            text: part.details
                            width: part.availableWidth
                            wrapMode: Text.NoWrap
                        }
                    }

                    onClicked: dialog.review.select(index)

                    Icon {
                        anchors.verticalCenter: parent.verticalCenter
                        name: part.mark
                        x: Theme.small
                    }
                }

                onEntered: dialog.review.edit()
                onPicked: row => dialog.review.select(row)
            }
            SidesPanel {
                baselineTitle: dialog.baseline.title
                sides: dialog.review.sides
            }
        }
    }
}
