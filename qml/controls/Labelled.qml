import QtQuick
import QtQuick.Layouts
import Lanesmith

// A label over a row of controls, and a note under them.
ColumnLayout {
    id: labelled

    default property alias content: row.data
    property string label
    property string note
    property color noteColour: Theme.muted

    Layout.fillWidth: true
    spacing: Theme.tiny

    PlainLabel {
        Layout.fillWidth: true
        text: labelled.label
    }
    RowLayout {
        id: row

        spacing: Theme.small
    }
    Note {
        Layout.fillWidth: true
        color: labelled.noteColour
        text: labelled.note
        visible: text !== ""
    }
}
