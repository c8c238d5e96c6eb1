import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property Debrief debrief
    // The file dialog has asked whether this one may be replaced.
    property string picked

    function save(): void {
        refusal.text = debrief.saveReplay(path.text, note.text, path.text === picked);
        if (refusal.text === "")
            close();
    }

    message: qsTr("One small file that holds this run and the lanes that it crossed. Send it to the designer.")
    title: qsTr("Save a replay")
    width: 540

    buttons: [
        TextButton {
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            objectName: "replaySave"
            primary: true
            text: qsTr("Save")

            onClicked: dialog.save()
        }
    ]

    onAboutToShow: {
        path.text = debrief.suggestedPath();
        picked = note.text = refusal.text = "";
        note.forceActiveFocus();
    }

    EntryField {
        id: note

        Accessible.name: qsTr("Note")
        Layout.fillWidth: true
        objectName: "replayNote"
        placeholderText: qsTr("A note: what happened, or what felt unfair?")

        onAccepted: dialog.save()
    }
    RowLayout {
        EntryField {
            id: path

            Accessible.name: qsTr("File")
            Layout.fillWidth: true
            objectName: "replayPath"

            onAccepted: dialog.save()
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
        objectName: "replayRefusal"
        visible: text !== ""
    }
    FileDialog {
        id: browser

        fileMode: FileDialog.SaveFile
        nameFilters: [qsTr("Replays (*.replay.json)")]
        title: qsTr("Save a replay")

        onAccepted: path.text = dialog.picked = dialog.debrief.pathOf(selectedFile)
    }
}
