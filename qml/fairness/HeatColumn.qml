pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// One lane of the heat strip: its number, and under it how many of each bot died there.
AbstractButton {
    id: column

    required property list<int> deaths
    required property int headHeight
    required property int hottest
    required property color ink
    required property string kind
    required property int lane
    required property int rowHeight
    required property bool selected

    Accessible.name: qsTr("Lane %1: %2 deaths").arg(lane).arg(deaths[0] + deaths[1] + deaths[2])
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    objectName: "heat." + lane

    background: Face {
        color: column.selected ? Theme.accentWash : "transparent"
        control: column
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        height: column.headHeight
        spacing: 3

        Note {
            height: parent.height
            text: column.lane
        }
        Icon {
            colour: column.ink
            height: parent.height
            name: column.kind
            size: 14
        }
    }
    Repeater {
        model: column.deaths.length

        Rectangle {
            id: cell

            readonly property int count: column.deaths[index]
            required property int index

            color: count === 0 ? Theme.base : Qt.rgba(Theme.danger.r, Theme.danger.g, Theme.danger.b, 0.18 + 0.62 * count / column.hottest)
            height: column.rowHeight - 4
            radius: 3
            width: column.width - 4
            x: 2
            y: column.headHeight + index * column.rowHeight + 2

            PlainLabel {
                anchors.centerIn: parent
                color: cell.count === 0 ? Theme.raised : Theme.text
                text: cell.count
            }
        }
    }
}
