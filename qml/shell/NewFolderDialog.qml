import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Lanesmith

// Asks for the name and the place of a folder that is to hold a project.
Modal {
    id: dialog

    required property ProjectFiles files
    property string note
    // The handler of `chosen` sets this to say why not. Otherwise the dialog closes.
    property string refusal
    property string suggestion
    property string verb

    signal chosen(string name, string place)
    signal done

    function confirm(): void {
        chosen(name.text, place.text);
        if (refusal === "") {
            close();
            done();
        }
    }

    buttons: [
        TextButton {
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            objectName: dialog.objectName + ".create"
            primary: true
            text: dialog.verb

            onClicked: dialog.confirm()
        }
    ]

    onAboutToShow: {
        name.text = suggestion;
        name.selectAll();
        name.forceActiveFocus();
        place.text = files.textOf(files.folder);
        refusal = "";
    }

    Labelled {
        label: qsTr("Name")

        EntryField {
            id: name

            Accessible.name: qsTr("Name")
            Layout.fillWidth: true
            objectName: dialog.objectName + ".name"

            onAccepted: dialog.confirm()
        }
    }
    Labelled {
        label: qsTr("Place")
        note: dialog.note

        EntryField {
            id: place

            Accessible.name: qsTr("Place")
            Layout.fillWidth: true
            objectName: dialog.objectName + ".place"

            onAccepted: dialog.confirm()
        }
        TextButton {
            objectName: dialog.objectName + ".browse"
            text: qsTr("Browse…")

            onClicked: {
                browser.currentFolder = dialog.files.folderNear(place.text);
                browser.open();
            }
        }
    }
    Note {
        Layout.fillWidth: true
        color: Theme.danger
        objectName: dialog.objectName + ".refusal"
        text: dialog.refusal
        visible: text !== ""
    }
    FolderDialog {
        id: browser

        acceptLabel: qsTr("Choose")
        title: qsTr("Choose where the project's folder goes")

        onAccepted: {
            place.text = dialog.files.textOf(selectedFolder);
            place.forceActiveFocus();
        }
    }
}
