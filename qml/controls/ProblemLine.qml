import QtQuick
import QtQuick.Layouts
import Lanesmith

// An error or a warning, in words that wrap.
RowLayout {
    id: line

    property bool grave
    property string text

    spacing: 6

    Icon {
        Layout.alignment: Qt.AlignTop
        colour: line.grave ? Theme.danger : Theme.warning
        name: line.grave ? "error" : "warning"
        size: 14
    }
    Note {
        Layout.fillWidth: true
        text: line.text
    }
}
