pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// One version: its figures, of which those that the other lacks stand out, and its chunk in 3D.
ColumnLayout {
    id: pane

    required property list<string> figures
    required property list<string> otherFigures
    required property bool showsChunk
    required property string title
    required property ChunkView view

    Layout.preferredWidth: 1
    spacing: Theme.tiny

    Heading {
        Layout.fillWidth: true
        text: pane.title
    }
    Flow {
        Layout.fillWidth: true
        Layout.minimumHeight: 18
        spacing: Theme.medium

        Repeater {
            model: pane.view.present || !pane.showsChunk ? pane.figures.length : 0

            PlainLabel {
                readonly property bool differs: !Array.from(pane.otherFigures).includes(text)
                required property int index

                color: differs ? Theme.accent : Theme.muted
                font.weight: differs ? Font.DemiBold : Font.Normal
                objectName: pane.objectName + ".figure." + index
                text: pane.figures[index] || ""
            }
        }
    }
    Rectangle {
        Layout.fillHeight: true
        Layout.fillWidth: true
        color: Theme.base
        visible: pane.showsChunk

        PlayfieldView {
            anchors.fill: parent
            stage: pane.view
            visible: pane.view.present
        }
        EmptyState {
            iconName: "close"
            title: qsTr("This version has no such chunk")
            visible: !pane.view.present
        }
    }
}
