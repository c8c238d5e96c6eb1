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
        exportDialog.open();
    }
    function mayClose(): bool {
        if (closeAgreed || !editor.files.hasUnsavedChanges())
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
    function openPath(path: string): void {
        guard.beforeLeaving(() => editor.files.openPath(path));
    }
    function openProject(): void {
        guard.beforeLeaving(() => openDialog.open());
    }
    function openSamples(): void {
        guard.beforeLeaving(() => editor.files.openSamples());
    }
    function save(): void {
        guard.save(null);
    }

    SaveGuard {
        id: guard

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
        title: qsTr("Open a project.json or a chunk")

        onAccepted: dialogs.editor.files.open(selectedFile)
    }
    ExportDialog {
        id: exportDialog

        exporter: dialogs.editor.exporter
    }
    SafetyQuestions {
        editor: dialogs.editor
    }
}
