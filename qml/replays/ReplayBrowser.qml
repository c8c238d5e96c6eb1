import QtQuick
import QtQuick.Dialogs
import Lanesmith

FileDialog {
    required property ReplayShelf shelf

    function browse(): void {
        currentFolder = shelf.likelyFolder();
        open();
    }

    nameFilters: [qsTr("Runs (*.playtest*.json *.replay.json)")]
}
