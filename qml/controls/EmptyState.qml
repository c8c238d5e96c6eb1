import QtQuick
import QtQuick.Layouts
import Lanesmith

// Says why a panel is empty, and what to do about it. Its children go under the words.
ColumnLayout {
    id: empty

    property string advice
    property string iconName
    property string title

    anchors.centerIn: parent
    spacing: Theme.small
    width: Math.min(parent.width - 2 * Theme.huge, 320)

    Icon {
        Layout.alignment: Qt.AlignHCenter
        colour: Theme.faint
        name: empty.iconName
        size: 28
    }
    Heading {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: empty.title
    }
    Note {
        Layout.fillWidth: true
        font.pixelSize: 12
        horizontalAlignment: Text.AlignHCenter
        text: empty.advice
    }
}
