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

        no: qsTr("Cancel")
        objectName: "comments"
        title: qsTr("Drop the comments?")
        yes: qsTr("Save Without Them")

        onAgreed: {
            close();
            guard.write();
        }
        onDeclined: close()
    }
    Modal {
        id: unsaved

        message: qsTr("“%1” has changes that are not saved.").arg(guard.editor.document.name)
        title: qsTr("Save your changes?")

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
                focus: true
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
