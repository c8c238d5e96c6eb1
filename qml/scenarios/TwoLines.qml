import QtQuick
import QtQuick.Layouts
import Lanesmith

// The words of a list's entry.
ColumnLayout {
    id: lines

    property string details
    property bool lit
    property string title

    spacing: 1

    PlainLabel {
        Layout.fillWidth: true
        color: lines.lit ? Theme.accent : Theme.text
        text: lines.title
    }
    Note {
        Layout.fillWidth: true
        text: lines.details
        wrapMode: Text.NoWrap
    }
}
