import QtQuick
import QtQuick.Layouts
import Lanesmith

ListEntry {
    id: entry

    required property string chunkId
    required property string details
    required property Editor editor
    required property string error
    required property int index
    required property string title
    required property bool unsaved

    Accessible.name: title
    implicitHeight: 48
    objectName: "chunk." + chunkId
    rightPadding: Theme.medium

    contentItem: RowLayout {
        spacing: Theme.small

        ChunkThumbnail {
            Layout.preferredHeight: 38
            Layout.preferredWidth: 34
            chunkId: entry.chunkId
            document: entry.editor.document
            visible: entry.chunkId !== ""
        }
        ColumnLayout {
            spacing: 1

            PlainLabel {
                Layout.fillWidth: true
                color: entry.highlighted ? Theme.accent : Theme.text
                text: entry.unsaved ? "• " + entry.title : entry.title
            }
            Note {
                Layout.fillWidth: true
                text: entry.details
                wrapMode: Text.NoWrap
            }
        }
        Icon {
            colour: Theme.danger
            name: "error"
            visible: entry.error !== ""
        }
        VerdictBadge {
            chunkId: entry.chunkId
            editor: entry.editor
            visible: entry.error === ""
        }
    }

    Tip {
        text: entry.error
        wanted: entry.hovered
    }
}
