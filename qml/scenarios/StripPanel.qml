pragma ComponentBehavior: Bound
import QtQuick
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
    RowList {
        id: list

        wantedRow: panel.strip.current

        Accessible.name: qsTr("Chunks of the run")

        Layout.fillHeight: true
        Layout.fillWidth: true

        model: panel.strip

        delegate: ListEntry {
            id: entry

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
                CopyThumbnail {
                    Layout.preferredHeight: 36
                    Layout.preferredWidth: 34
                    copy: entry.index
                    objectName: "copyPicture." + entry.index
                    preview: panel.editor.preview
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

        // Past its last row, the run goes on.
        Keys.onDownPressed: panel.strip.goTo(wantedRow + 1)
        onEntered: panel.strip.openChunk()
        onPicked: row => panel.strip.goTo(row)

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
        text: panel.width < 250 ? qsTr("Make a chunk of it") : qsTr("Make a chunk from this copy")
        tip: qsTr("Adds a chunk with every roll and rule of this copy fixed.")

        onClicked: panel.strip.freeze()
    }
}
