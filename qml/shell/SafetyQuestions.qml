import QtQuick
import Lanesmith

// Asks whenever there are two versions of someone's work.
Item {
    id: questions

    readonly property string conflicts: Array.from(editor.watcher.conflicts).join("\n")
    required property Editor editor
    readonly property string formerPlace: editor.journal.formerPlace
    readonly property string recoverable: Array.from(editor.journal.recoverable).join("\n")

    Question {
        message: (questions.formerPlace ? qsTr("Lanesmith did not close properly. It had a project of this name open in %1, which is no longer there, with unsaved changes to:").arg(questions.formerPlace) : qsTr("Lanesmith did not close properly, and had unsaved changes to:")) + "\n\n" + questions.recoverable + "\n\n" + qsTr("Recovering can be undone, and changes no file until you save.")
        no: qsTr("Discard")
        objectName: "recover"
        title: qsTr("Recover unsaved work?")
        visible: questions.recoverable !== ""
        yes: qsTr("Recover")

        onAgreed: questions.editor.journal.recover()
        onDeclined: questions.editor.journal.discard()
    }
    Question {
        message: qsTr("You have unsaved changes to these, and the disk has another version of them:\n\n%1\n\nReloading can be undone. If you keep yours, saving replaces what is on disk.").arg(questions.conflicts)
        no: qsTr("Keep Mine")
        objectName: "conflict"
        title: qsTr("Reload from disk?")
        visible: questions.conflicts !== ""
        yes: qsTr("Reload")

        onAgreed: questions.editor.watcher.takeTheirs()
        onDeclined: questions.editor.watcher.keepMine()
    }
}
