import QtQuick
import QtQuick.Dialogs

// Only picks a name. Whoever writes the file asks before replacing one, however it was named.
FileDialog {
    function browse(folder: url, file: url): void {
        currentFolder = folder;
        if (String(file).startsWith(String(folder)) && !String(file).slice(String(folder).length + 1).includes("/"))
            selectedFile = file;
        open();
    }

    acceptLabel: qsTr("Choose")
    fileMode: FileDialog.SaveFile
    // Qt 6.4 does not describe this property's type.
    options: FileDialog.DontConfirmOverwrite // qmllint disable
}
