import QtQuick
import QtQuick.Dialogs
import Lanesmith

// The questions that opening, leaving and exporting a project raise.
Item {
    id: dialogs

    property bool closeAgreed
    required property Editor editor

    signal closeWanted

    function exportPack(): void {
        packDialog.selectedFile = editor.files.suggestedPack;
        packDialog.open();
    }
    function mayClose(): bool {
        if (closeAgreed || !editor.files.hasUnsavedChanges())
            return true;
        unsaved.guard(() => {
                closeAgreed = true;
                closeWanted();
            });
        return false;
    }
    function newProject(): void {
        unsaved.guard(() => newDialog.open());
    }
    function openPath(path: string): void {
        unsaved.guard(() => editor.files.openPath(path));
    }
    function openProject(): void {
        unsaved.guard(() => openDialog.open());
    }

    UnsavedDialog {
        id: unsaved

        editor: dialogs.editor
    }
    NewProjectDialog {
        id: newDialog

        files: dialogs.editor.files
    }
    FileDialog {
        id: openDialog

        currentFolder: dialogs.editor.files.folder
        nameFilters: [qsTr("Projects and chunks (project.json *.chunk.json)")]
        objectName: "openDialog"
        title: qsTr("Open a project.json or a chunk")

        onAccepted: dialogs.editor.files.open(selectedFile)
    }
    FileDialog {
        id: packDialog

        currentFolder: dialogs.editor.files.folder
        fileMode: FileDialog.SaveFile
        nameFilters: [qsTr("Packs (*.pack.json)")]
        objectName: "packDialog"
        title: qsTr("Export a pack")

        onAccepted: dialogs.editor.files.exportPack(selectedFile)
    }
}
