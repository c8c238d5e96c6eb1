import QtQuick
import QtQuick.Layouts
import Lanesmith

// The strip at the top of a panel. Its children are laid out in a row.
Item {
    id: strip

    default property alias content: row.data
    property real ruleY: height - 1

    Layout.fillWidth: true
    implicitHeight: Theme.headerHeight

    Rectangle {
        color: Theme.line
        height: 1
        width: parent.width
        y: strip.ruleY
    }
    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.tiny
        anchors.rightMargin: Theme.tiny
        spacing: 0
    }
}
