import QtQuick
import QtQuick.Dialogs
import Lanesmith

// Opens when the project leaves its folder, and closes when it is back.
Modal {
    id: dialog

    required property Editor editor
    readonly property bool wanted: editor.document.missing && editor.journal.recoverable.length === 0

    signal saveAsWanted
    signal writtenAgain

    message: qsTr("%1 has been moved or deleted, or is not on this branch.\n\nAll of the project is still open here. If it comes back, you can go on as before.").arg(editor.files.location)
    title: qsTr("The project is no longer on disk")
    width: 560

    buttons: [
        TextButton {
            objectName: "missing.wait"
            text: qsTr("Wait")

            onClicked: dialog.close()
        },
        TextButton {
            objectName: "missing.saveAs"
            text: qsTr("Save As…")

            onClicked: {
                dialog.close();
                dialog.saveAsWanted();
            }
        },
        TextButton {
            objectName: "missing.write"
            text: qsTr("Write It Again")

            onClicked: {
                if (dialog.editor.files.writeAgain())
                    dialog.writtenAgain();
            }
        },
        TextButton {
            id: findButton

            objectName: "missing.find"
            primary: true
            text: qsTr("Find It…")

            onClicked: {
                finder.currentFolder = dialog.editor.files.folderNear("");
                finder.open();
            }
        }
    ]

    Component.onCompleted: visible = wanted
    onAboutToShow: findButton.focus = true
    onWantedChanged: visible = wanted

    FileDialog {
        id: finder

        nameFilters: [qsTr("Projects and chunks (project.json *.chunk.json)")]
        title: qsTr("Find the project's project.json")

        onAccepted: dialog.editor.files.findAt(selectedFile)
    }
    Connections {
        function onFolderWanted(): void {
            dialog.open();
        }

        target: dialog.editor.files
    }
}
