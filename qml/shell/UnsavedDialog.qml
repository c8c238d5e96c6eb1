import QtQuick
import Lanesmith

Modal {
    id: dialog

    required property Editor editor
    property var pending: null

    function goOn(): void {
        const next = pending;
        next();
    }
    // Calls `next` at once if nothing would be lost, and otherwise once the designer has decided.
    function guard(next: var): void {
        pending = next;
        editor.files.hasUnsavedChanges() ? open() : goOn();
    }

    message: qsTr("“%1” has changes that are not saved.").arg(editor.document.name)
    objectName: "unsaved"
    title: qsTr("Save your changes?")

    buttons: [
        TextButton {
            objectName: "unsaved.discard"
            text: qsTr("Discard")

            onClicked: {
                dialog.close();
                dialog.goOn();
            }
        },
        TextButton {
            objectName: "unsaved.cancel"
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            focus: true
            objectName: "unsaved.save"
            primary: true
            text: qsTr("Save")

            onClicked: {
                dialog.close();
                if (dialog.editor.files.save())
                    dialog.goOn();
            }
        }
    ]
}
