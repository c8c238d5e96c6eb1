import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property ProjectFiles files

    function create(): void {
        refusal.text = files.create(name.text, place.text);
        if (refusal.text === "")
            close();
    }

    objectName: "newProjectDialog"
    title: qsTr("New project")

    buttons: [
        TextButton {
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            objectName: "newProject.create"
            primary: true
            text: qsTr("Create")

            onClicked: dialog.create()
        }
    ]

    onAboutToShow: {
        name.text = qsTr("My crossings");
        name.selectAll();
        name.forceActiveFocus();
        place.text = files.pathOf(files.folder);
        refusal.text = "";
    }

    Labelled {
        label: qsTr("Name")

        EntryField {
            id: name

            Accessible.name: qsTr("Name")
            Layout.fillWidth: true

            onAccepted: dialog.create()
        }
    }
    Labelled {
        label: qsTr("Place")
        note: qsTr("The project is a new folder here, with a first chunk and an endless run.")

        EntryField {
            id: place

            Accessible.name: qsTr("Place")
            Layout.fillWidth: true
            objectName: "newProject.place"

            onAccepted: dialog.create()
        }
        TextButton {
            text: qsTr("Browse…")

            onClicked: browser.open()
        }
    }
    Note {
        id: refusal

        Layout.fillWidth: true
        color: Theme.danger
        visible: text !== ""
    }
    FolderDialog {
        id: browser

        currentFolder: dialog.files.folder

        onAccepted: place.text = dialog.files.pathOf(selectedFolder)
    }
}
