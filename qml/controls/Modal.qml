import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A dialog: a title, a message, its children in a column, and `buttons` along the bottom.
Popup {
    id: modal

    property alias buttons: buttonRow.data
    default property alias content: body.data
    property string message
    property string title

    anchors.centerIn: Overlay.overlay
    closePolicy: Popup.CloseOnEscape
    focus: true
    height: Math.min(implicitHeight, parent.height - 2 * Theme.small)
    modal: true
    padding: 20
    parent: Overlay.overlay
    width: 460

    Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Sheet {
    }
    contentData: ColumnLayout {
        anchors.fill: parent
        Accessible.name: modal.title
        Accessible.role: Accessible.Dialog
        spacing: Theme.medium

        Heading {
            Layout.fillWidth: true
            font.pixelSize: Theme.largeText
            text: modal.title
        }
        Flickable {
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 260)
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            contentHeight: Math.floor(words.height)
            visible: modal.message !== ""

            ScrollBar.vertical: ThinScrollBar {
            }

            PlainLabel {
                id: words

                color: Theme.muted
                lineHeight: 1.15
                text: modal.message
                width: modal.availableWidth - Theme.small
                wrapMode: Text.Wrap
            }
        }
        ColumnLayout {
            id: body

            spacing: Theme.medium
            visible: children.length > 0
        }
        RowLayout {
            id: buttonRow

            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.tiny
            spacing: Theme.small
        }
    }
}
