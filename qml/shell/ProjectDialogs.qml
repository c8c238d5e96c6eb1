import QtQuick
import QtQuick.Dialogs
import Lanesmith

// The questions that opening, saving, leaving and exporting a project raise.
Item {
    id: dialogs

    property bool closeAgreed
    required property Editor editor
    readonly property ProjectFiles files: editor.files

    signal closeWanted

    function exportPack(): void {
        exportDialog.open();
    }
    function exportPlaytest(): void {
        playtestDialog.open();
    }
    function mayClose(): bool {
        if (closeAgreed || !files.hasUnsavedChanges())
            return true;
        guard.beforeLeaving(() => {
                closeAgreed = true;
                closeWanted();
            });
        return false;
    }
    function newProject(): void {
        guard.beforeLeaving(() => newDialog.open());
    }
    function openProject(): void {
        guard.beforeLeaving(() => openDialog.open());
    }
    function openRecent(index: int): void {
        guard.beforeLeaving(() => files.openRecent(index));
    }
    function openSamples(): void {
        guard.beforeLeaving(() => files.openSamples());
    }
    function reload(): void {
        files.hasUnsavedChanges() && !editor.document.missing ? reloading.open() : files.reload();
    }
    function save(): void {
        guard.save(null);
    }
    function saveAs(): void {
        saveAsDialog.open();
    }

    SaveGuard {
        id: guard

        editor: dialogs.editor
    }
    NewFolderDialog {
        id: newDialog

        files: dialogs.files
        note: qsTr("The project is a new folder here, with a first chunk and an endless run.")
        objectName: "newProject"
        suggestion: qsTr("My crossings")
        title: qsTr("New project")
        verb: qsTr("Create")

        onChosen: (name, place) => refusal = files.create(name, place)
    }
    NewFolderDialog {
        id: saveAsDialog

        files: dialogs.files
        note: qsTr("The rules, chunks and scenarios go into a new folder here, and you go on in that one. The old folder stays as it is.")
        objectName: "saveAs"
        suggestion: qsTr("%1 copy").arg(dialogs.editor.document.name)
        title: qsTr("Save the project as")
        verb: qsTr("Save")

        onChosen: (name, place) => refusal = files.copyTo(name, place)
        onDone: dialogs.save()
    }
    Question {
        id: reloading

        cancellable: true
        message: qsTr("“%1” goes back to what its files hold, without your unsaved changes. Undo brings them back.").arg(dialogs.editor.document.name)
        no: qsTr("Cancel")
        objectName: "reload"
        title: qsTr("Reload from disk?")
        yes: qsTr("Reload")

        onAgreed: dialogs.files.reload()
    }
    FileDialog {
        id: openDialog

        currentFolder: dialogs.files.folder
        nameFilters: [qsTr("Projects and chunks (project.json *.chunk.json)")]
        title: qsTr("Open a project.json or a chunk")

        onAccepted: dialogs.files.open(selectedFile)
    }
    ExportDialog {
        id: exportDialog

        exporter: dialogs.editor.exporter
    }
    ExportDialog {
        id: playtestDialog

        exporter: dialogs.editor.pageExporter
    }
    MissingFolderDialog {
        editor: dialogs.editor

        onSaveAsWanted: dialogs.saveAs()
        onWrittenAgain: dialogs.save()
    }
    SafetyQuestions {
        editor: dialogs.editor
    }
}
