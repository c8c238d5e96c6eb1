pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Attempts and completion for each chunk that the replays crossed.
ColumnLayout {
    id: table

    required property ReplayShelf shelf

    spacing: 0

    RowLayout {
        Layout.leftMargin: Theme.small
        Layout.rightMargin: Theme.small
        spacing: 0

        ColumnTitle {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignLeft
            text: qsTr("Chunk")
        }
        ColumnTitle {
            text: qsTr("Attempts")
            tip: qsTr("In brackets: attempts on lanes that have since been changed, which count toward nothing")
        }
        ColumnTitle {
            text: qsTr("Crossed")
        }
        ColumnTitle {
            Layout.preferredWidth: 78
            text: qsTr("Bots crossed")
            tip: qsTr("How often the regular bot crosses the chunk alone: a model's estimate")
        }
    }
    RowList {
        id: list

        Accessible.name: qsTr("Chunks played")
        Layout.fillHeight: true
        Layout.fillWidth: true
        wantedRow: Array.from(table.shelf.chunks).findIndex(chunk => chunk.id === table.shelf.chunkId)
        model: table.shelf.chunks

        delegate: ListEntry {
            id: entry

            required property var modelData

            highlighted: modelData.id === table.shelf.chunkId
            objectName: "played." + modelData.id
            width: list.width

            contentItem: RowLayout {
                spacing: 0

                PlainLabel {
                    Layout.fillWidth: true
                    text: entry.modelData.name
                }
                Share {
                    text: entry.modelData.attempts + (entry.modelData.older ? " (" + entry.modelData.older + ")" : "")
                }
                Share {
                    share: entry.modelData.completion
                }
                Share {
                    Layout.preferredWidth: 78
                    color: Theme.muted
                    share: entry.modelData.bots
                }
            }

            onClicked: table.shelf.selectChunk(modelData.id)
        }

        onPicked: row => table.shelf.selectChunk(table.shelf.chunks[row].id)
    }
}
