import QtQuick
import QtQuick.Layouts
import Lanesmith

// A label with a control beside it, or under it in a narrow panel.
GridLayout {
    id: row

    property string help
    property string label
    property bool stacked

    columnSpacing: Theme.tiny
    columns: stacked ? 1 : 2
    rowSpacing: 2

    PlainLabel {
        Layout.fillWidth: true
        text: row.label

        HoverHandler {
            id: hover
        }
        Tip {
            text: row.help
            wanted: hover.hovered
        }
    }
}
