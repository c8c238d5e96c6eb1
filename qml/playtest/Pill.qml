import QtQuick
import QtQuick.Layouts
import Lanesmith

// A line of the display over the playfield. Its children go in a row.
Rectangle {
    default property alias content: row.data

    color: "#d01b2238"
    implicitHeight: Math.max(34, row.implicitHeight + Theme.medium)
    implicitWidth: row.implicitWidth + 2 * 14
    radius: 17

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: 6
    }
}
