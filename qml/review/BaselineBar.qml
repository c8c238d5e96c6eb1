import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Lanesmith

// What the project is compared with.
RowLayout {
    id: bar

    required property Baseline other

    Layout.fillHeight: false
    spacing: Theme.small

    PlainLabel {
        text: qsTr("With")
    }
    Segmented {
        readonly property list<string> sources: [qsTr("Last save"), qsTr("Git revision"), qsTr("Another folder"), qsTr("Before the reload")]

        current: bar.other.source
        implicitHeight: Theme.controlHeight
        objectName: "compare.source"
        options: Array.from(sources).slice(0, bar.other.hasReloaded ? 4 : 3)

        onChosen: index => bar.other.choose(index)
    }
    ValueField {
        Accessible.name: qsTr("Revision")
        implicitWidth: 150
        objectName: "compare.revision"
        value: bar.other.revision
        visible: bar.other.source === Baseline.Revision

        onTyped: text => bar.other.chooseRevision(text)
    }
    Choice {
        Accessible.name: qsTr("Recent commits")
        Layout.fillWidth: true
        Layout.maximumWidth: 380
        current: Array.from(bar.other.commits).findIndex(line => line.startsWith(bar.other.revision + " "))
        displayText: current < 0 ? qsTr("Recent commits") : currentText
        model: bar.other.commits
        objectName: "compare.commits"
        visible: bar.other.source === Baseline.Revision && count > 0

        onActivated: index => bar.other.chooseCommit(index)
    }
    ValueField {
        Accessible.name: qsTr("Folder")
        Layout.fillWidth: true
        Layout.maximumWidth: 480
        objectName: "compare.folder"
        value: bar.other.folder
        visible: bar.other.source === Baseline.Folder

        onTyped: text => bar.other.chooseFolder(text)
    }
    TextButton {
        objectName: "compare.browse"
        text: qsTr("Browse…")
        visible: bar.other.source === Baseline.Folder

        onClicked: {
            browser.currentFolder = bar.other.nearFolder;
            browser.open();
        }
    }
    FolderDialog {
        id: browser

        acceptLabel: qsTr("Compare")
        title: qsTr("Choose another copy of the project")

        onAccepted: bar.other.chooseFolderAt(selectedFolder)
    }
}
