import QtQuick
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property Debrief debrief

    function save(): void {
        debrief.isTaken(path.text) ? replacing.ask(debrief.textOf(debrief.fileFor(path.text))) : write(false);
    }
    function write(mayReplace: bool): void {
        refusal.text = debrief.saveReplay(path.text, note.text, mayReplace);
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
        note.text = refusal.text = "";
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
            objectName: "replayBrowse"
            text: qsTr("Browse…")

            onClicked: browser.browse(dialog.debrief.folderFor(path.text), dialog.debrief.fileFor(path.text))
        }
    }
    Note {
        id: refusal

        Layout.fillWidth: true
        color: Theme.danger
        objectName: "replayRefusal"
        visible: text !== ""
    }
    SaveBrowser {
        id: browser

        nameFilters: [qsTr("Replays (*.replay.json)")]
        title: qsTr("Name the replay")

        onAccepted: {
            path.text = dialog.debrief.textOf(selectedFile);
            path.forceActiveFocus();
        }
    }
    ReplaceQuestion {
        id: replacing

        onAgreed: dialog.write(true)
    }
}
