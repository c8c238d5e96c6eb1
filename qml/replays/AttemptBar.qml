import QtQuick
import QtQuick.Layouts
import Lanesmith

// Says what the line on the timeline is, and how it ends.
Sheet {
    id: bar

    required property AttemptView attempt

    implicitHeight: column.implicitHeight + 2 * Theme.tiny
    implicitWidth: column.implicitWidth + Theme.medium + Theme.tiny

    ColumnLayout {
        id: column

        spacing: 0
        width: bar.width - Theme.medium - Theme.tiny
        x: Theme.medium
        y: Theme.tiny

        RowLayout {
            spacing: Theme.tiny

            Icon {
                colour: bar.attempt.fatal ? Theme.danger : Theme.good
                name: bar.attempt.fatal ? "error" : "check"
            }
            PlainLabel {
                Layout.fillWidth: true
                objectName: "attemptCaption"
                text: bar.attempt.caption
                wrapMode: Text.Wrap
            }
            TextButton {
                objectName: "attemptChunk"
                text: qsTr("Open This Chunk")
                tip: qsTr("As it was rolled, with the same hops, which are played again as you edit")
                visible: bar.attempt.canOpenChunk

                onClicked: bar.attempt.openChunk()
            }
            IconButton {
                icon.name: "forward"
                objectName: "attemptEnd"
                text: qsTr("Go to its end")

                onClicked: bar.attempt.seekToEnd()
            }
            IconButton {
                icon.name: "close"
                objectName: "attemptClose"
                text: qsTr("Put it away")

                onClicked: bar.attempt.dismiss()
            }
        }
        Note {
            Layout.bottomMargin: Theme.tiny
            Layout.fillWidth: true
            font.pixelSize: 12
            maximumLineCount: 6
            objectName: "attemptNote"
            text: "“" + bar.attempt.note + "”"
            visible: bar.attempt.note !== ""
        }
    }
}
