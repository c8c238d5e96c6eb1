pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The replays of a folder with their notes. A click opens one on the timeline.
ColumnLayout {
    id: list

    required property ReplayShelf shelf

    spacing: 0

    RowLayout {
        Layout.leftMargin: Theme.small
        spacing: 0

        ColumnTitle {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignLeft
            text: list.shelf.reading ? qsTr("Reading %1…").arg(list.shelf.folderName) : qsTr("%1 in %2").arg(replays.count).arg(list.shelf.folderName)
        }
        IconButton {
            icon.name: "loop"
            implicitHeight: 24
            text: qsTr("Read the folder again")

            onClicked: list.shelf.readAgain()
        }
        IconButton {
            icon.name: "close"
            implicitHeight: 24
            text: qsTr("Close the folder")

            onClicked: list.shelf.close()
        }
    }
    RowList {
        id: replays

        Layout.fillHeight: true
        Layout.fillWidth: true
        Accessible.name: qsTr("Replays")
        model: list.shelf.replays

        delegate: ListEntry {
            id: entry

            required property int index
            required property var modelData

            height: 40
            highlighted: index === replays.wantedRow
            objectName: "replay." + index
            width: replays.width

            contentItem: ColumnLayout {
                spacing: 0

                PlainLabel {
                    Layout.fillWidth: true
                    text: entry.modelData.ending
                }
                Note {
                    Layout.fillWidth: true
                    text: entry.modelData.note ? "“" + entry.modelData.note + "”" : entry.modelData.title
                    wrapMode: Text.NoWrap
                }
            }

            onClicked: replays.picked(index)
        }

        onModelChanged: wantedRow = -1
        onPicked: row => {
            wantedRow = row;
            list.shelf.openListed(row);
        }
    }
}
