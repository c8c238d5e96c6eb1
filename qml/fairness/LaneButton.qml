import QtQuick
import Lanesmith

ListEntry {
    id: button

    required property color ink
    required property string kind
    required property int lane

    focusPolicy: Qt.TabFocus
    leftPadding: 28
    text: qsTr("Lane %1").arg(lane)

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: button.ink
        name: button.kind
        x: 6
    }
}
