pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// One look in the list. It unfolds when it is clicked.
ColumnLayout {
    id: entry

    required property ThemeDesk desk
    required property Document document
    required property string heading
    required property string key
    required property string label
    readonly property bool open: desk.look.key === key
    required property string paint
    required property string problem
    required property string summary

    Layout.fillWidth: true
    spacing: Theme.tiny

    Note {
        Layout.topMargin: Theme.small
        text: entry.heading
        visible: text !== ""
    }
    ListEntry {
        Layout.fillWidth: true
        focusPolicy: Qt.TabFocus
        highlighted: entry.open
        implicitWidth: 0
        objectName: "look/" + entry.key
        rightPadding: entry.open ? 0 : Theme.small
        text: entry.label

        contentItem: RowLayout {
            spacing: Theme.small

            Rectangle {
                color: entry.paint || "transparent"
                implicitHeight: 14
                implicitWidth: 14
                radius: 3

                Icon {
                    colour: Theme.accent
                    name: "model"
                    size: 14
                    visible: !entry.paint
                }
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.minimumWidth: Math.min(implicitWidth, 80)
                text: entry.label
            }
            Note {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: entry.open ? "" : entry.summary
                wrapMode: Text.NoWrap
            }
            Icon {
                colour: Theme.warning
                name: "warning"
                size: 14
                visible: entry.problem !== "" && !entry.open
            }
            IconButton {
                icon.name: "undo"
                objectName: "reset/" + entry.key
                text: qsTr("Back to the built-in look")
                visible: entry.open && entry.summary !== ""

                onClicked: entry.desk.look.reset()
            }
        }

        onClicked: entry.desk.look.open(entry.open ? "" : entry.key)

        ArtDrop {
            desk: entry.desk

            onTaken: files => entry.desk.look.take(entry.key, LookEditor.Models, files)
        }
    }
    Repeater {
        model: entry.open ? 1 : 0

        LookForm {
            Layout.bottomMargin: Theme.small
            Layout.leftMargin: Theme.small
            desk: entry.desk
            document: entry.document
            paint: entry.paint

            ProblemLine {
                objectName: "look.problem"
                text: entry.problem
                visible: text !== ""
            }
        }
    }
}
