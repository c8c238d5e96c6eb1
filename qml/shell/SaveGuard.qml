import QtQuick
import Lanesmith

// The questions before a save, and before leaving changes unsaved.
Item {
    id: guard

    required property Editor editor
    property var pending: null

    // Calls `next` at once if nothing would be lost, and otherwise once the designer has decided.
    function beforeLeaving(next: var): void {
        pending = next;
        editor.files.hasUnsavedChanges() ? unsaved.open() : goOn();
    }
    function goOn(): void {
        const next = pending;
        pending = null;
        if (next)
            next();
    }
    function save(next: var): void {
        pending = next;
        const files = Array.from(editor.files.commentsAtStake());
        comments.message = qsTr("Saving writes these files anew, without the comments that are in them:\n\n%1").arg(files.join("\n"));
        files.length ? comments.open() : write();
    }
    function write(): void {
        if (editor.files.save())
            goOn();
    }

    Question {
        id: comments

        cancellable: true
        no: qsTr("Cancel")
        objectName: "comments"
        title: qsTr("Drop the comments?")
        yes: qsTr("Save Without Them")

        onAgreed: guard.write()
    }
    Modal {
        id: unsaved

        message: (guard.editor.document.missing ? qsTr("“%1” is no longer on disk, so this may be its only copy.") : qsTr("“%1” has changes that are not saved.")).arg(guard.editor.document.name)
        title: qsTr("Save your changes?")

        onAboutToShow: saveButton.focus = true

        buttons: [
            TextButton {
                objectName: "unsaved.discard"
                text: qsTr("Discard")

                onClicked: {
                    unsaved.close();
                    guard.goOn();
                }
            },
            TextButton {
                objectName: "unsaved.cancel"
                text: qsTr("Cancel")

                onClicked: unsaved.close()
            },
            TextButton {
                id: saveButton

                objectName: "unsaved.save"
                primary: true
                text: qsTr("Save")

                onClicked: {
                    unsaved.close();
                    guard.save(guard.pending);
                }
            }
        ]
    }
}
