import QtQuick
import QtQuick.Layouts
import Lanesmith

// The heads of a table's columns. Its children follow the first, which takes what room they leave.
RowLayout {
    property alias title: first.text

    Layout.leftMargin: Theme.small
    Layout.rightMargin: Theme.small
    spacing: 0

    ColumnTitle {
        id: first

        Layout.fillWidth: true
        horizontalAlignment: Text.AlignLeft
    }
}
