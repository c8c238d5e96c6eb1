import QtQuick
import Lanesmith

Question {
    function ask(path: string): void {
        message = qsTr("%1 exists already. Replacing it cannot be undone.").arg(path);
        open();
    }

    cancellable: true
    no: qsTr("Cancel")
    objectName: "replace"
    risky: true
    title: qsTr("Replace the file?")
    yes: qsTr("Replace")
}
