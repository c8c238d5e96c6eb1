import QtQuick
import QtQuick.Layouts
import Lanesmith

Scroller {
    id: panel

    required property Editor editor
    readonly property bool low: height < 150
    readonly property ReplayShelf shelf: editor.playtest.replays

    least: shelf.empty ? Qt.size(0, 0) : Qt.size(760, 130)

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.tiny
        spacing: 0
        visible: !panel.shelf.empty

        RowLayout {
            Layout.leftMargin: Theme.tiny
            spacing: 0

            Segmented {
                current: panel.shelf.view
                objectName: "reports"
                options: [qsTr("Chunks"), qsTr("Survival"), qsTr("Testers")]

                onChosen: index => panel.shelf.view = index
            }
            Note {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.medium
                objectName: "runsSummary"
                text: panel.shelf.summary
                wrapMode: Text.NoWrap
            }
            IconButton {
                icon.name: "export"
                objectName: "exportTable"
                text: qsTr("Export this table as CSV…")

                onClicked: tableBrowser.browse(panel.shelf.likelyFolder(), "")
            }
            IconButton {
                icon.name: "loop"
                text: qsTr("Read the files again")

                onClicked: panel.shelf.readAgain()
            }
            IconButton {
                icon.name: "close"
                text: qsTr("Close them")

                onClicked: panel.shelf.close()
            }
        }
        StackLayout {
            currentIndex: panel.shelf.view

            ChunksView {
                report: panel.shelf.chunks
            }
            SurvivalView {
                report: panel.shelf.survival
            }
            TestersView {
                report: panel.shelf.testers
            }
        }
    }
    EmptyState {
        advice: qsTr("Send testers a page from File › Export Playtest. Drop the files that come back on the window, to see where they die.")
        iconName: panel.low ? "" : "flag"
        title: qsTr("No runs yet")
        spacing: panel.low ? 2 : Theme.small
        width: panel.low ? parent.width - 2 * Theme.huge : 320
        visible: panel.shelf.empty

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
        title: qsTr("Choose any file of runs in the folder")

        onAccepted: shelf.openFolderOf(selectedFile)
    }
    SaveBrowser {
        id: tableBrowser

        nameFilters: [qsTr("Tables (*.csv)")]
        title: qsTr("Name the table")

        onAccepted: panel.shelf.exportTable(selectedFile, false)
    }
    ReplaceQuestion {
        id: replacing

        onAgreed: panel.shelf.exportTable(tableBrowser.selectedFile, true)
    }
    Connections {
        function onFileInTheWay(path: string): void {
            replacing.ask(path);
        }

        target: panel.shelf
    }
}
