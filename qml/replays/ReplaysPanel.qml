import QtQuick
import QtQuick.Layouts
import Lanesmith

Scroller {
    id: panel

    required property Editor editor
    readonly property bool low: height < 150
    readonly property ReplayShelf shelf: editor.playtest.replays

    least.width: shelf.folderName === "" ? 0 : 700

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.tiny
        spacing: Theme.medium
        visible: panel.shelf.folderName !== ""

        ReplayList {
            Layout.preferredWidth: 20
            shelf: panel.shelf
        }
        ChunkFigures {
            Layout.preferredWidth: 38
            shelf: panel.shelf
        }
        HeatMap {
            Layout.preferredWidth: 42
            currentRow: panel.editor.lanes.currentRow
            shelf: panel.shelf
        }
    }
    EmptyState {
        advice: qsTr("Drop a folder of playtesters' replays on the window to see where they die, or one replay to scrub through it.")
        iconName: panel.low ? "" : "flag"
        title: qsTr("No replays yet")
        spacing: panel.low ? 2 : Theme.small
        width: panel.low ? parent.width - 2 * Theme.huge : 320
        visible: panel.shelf.folderName === ""

        TextButton {
            Layout.alignment: Qt.AlignHCenter
            icon.name: "folder"
            objectName: "chooseReplayFolder"
            text: qsTr("Choose a Folder…")

            onClicked: browser.browse()
        }
    }
    // Qt's own folder dialog shows no files, and cannot choose the folder that it is in.
    ReplayBrowser {
        id: browser

        shelf: panel.shelf
        title: qsTr("Choose any replay in the folder")

        onAccepted: shelf.openFolderOf(selectedFile)
    }
}
