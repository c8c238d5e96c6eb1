pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// The chunks that this seed places. The playfield and the timeline show the one that is picked.
ColumnLayout {
    id: panel

    required property Editor editor
    readonly property RunStrip strip: editor.scenarios.strip

    spacing: 0

    PanelFooter {
        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
            text: qsTr("The run of seed %1").arg(panel.editor.preview.seedText)
        }
        IconButton {
            enabled: panel.strip.hasMore
            icon.name: "add"
            objectName: "moreCopies"
            text: qsTr("Show more of the run")

            onClicked: panel.strip.goTo(list.count)
        }
        IconButton {
            icon.name: "dice"
            text: qsTr("Try another seed")

            onClicked: panel.editor.preview.rollSeed()
        }
    }
    ListView {
        id: list

        readonly property int wantedRow: panel.strip.current

        Accessible.name: qsTr("Chunks of the run")
        Accessible.role: Accessible.List
        Layout.fillHeight: true
        Layout.fillWidth: true
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: panel.strip

        ScrollBar.vertical: ThinScrollBar {
        }
        delegate: ListEntry {
            id: entry

            required property string chunkId
            required property string details
            required property int index
            required property string title

            highlighted: index === list.wantedRow
            implicitHeight: 44
            objectName: "copy." + index
            text: title
            width: list.width

            contentItem: RowLayout {
                spacing: Theme.small

                Note {
                    Layout.preferredWidth: 20
                    color: Theme.faint
                    horizontalAlignment: Text.AlignRight
                    text: entry.index + 1
                    wrapMode: Text.NoWrap
                }
                ChunkThumbnail {
                    Layout.preferredHeight: 36
                    Layout.preferredWidth: 34
                    chunkId: entry.chunkId
                    document: panel.editor.document
                }
                TwoLines {
                    details: entry.details
                    lit: entry.highlighted
                    title: entry.title
                }
            }

            onClicked: {
                list.forceActiveFocus();
                panel.strip.goTo(index);
            }
            onDoubleClicked: panel.strip.openChunk()
        }

        Keys.onDownPressed: panel.strip.goTo(wantedRow + 1)
        Keys.onReturnPressed: panel.strip.openChunk()
        Keys.onUpPressed: panel.strip.goTo(wantedRow - 1)
        onWantedRowChanged: positionViewAtIndex(wantedRow, ListView.Contain)

        EmptyState {
            advice: qsTr("Add chunks to the opening or to the pool.")
            iconName: "grass"
            parent: list
            title: qsTr("Nothing to place")
            visible: list.count === 0
        }
    }
    TextButton {
        Layout.fillWidth: true
        Layout.margins: Theme.small
        enabled: panel.strip.current >= 0
        icon.name: "lock"
        objectName: "freeze"
        text: qsTr("Make a chunk from this copy")
        tip: qsTr("Adds a chunk with every roll and rule of this copy fixed.")

        onClicked: panel.strip.freeze()
    }
}
