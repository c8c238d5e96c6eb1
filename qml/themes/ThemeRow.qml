import QtQuick
import QtQuick.Layouts
import Lanesmith

// A label, and controls that line up with those of the other rows.
RowLayout {
    id: row

    property string label
    property int labelWidth: 48

    Layout.fillWidth: true
    spacing: 6

    PlainLabel {
        Layout.preferredWidth: row.labelWidth
        text: row.label
    }
}
