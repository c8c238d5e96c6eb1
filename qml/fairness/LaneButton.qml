import QtQuick
import Lanesmith

ListEntry {
    id: button

    required property color ink
    required property string kind
    required property string label
    required property int lane

    focusPolicy: Qt.TabFocus
    leftPadding: 28
    text: qsTr("Lane %1, %2").arg(lane).arg(label)

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        colour: button.ink
        name: button.kind
        x: 6
    }
}
