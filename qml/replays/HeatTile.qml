import QtQuick
import QtQuick.Layouts
import Lanesmith

// One tile of the heat map: the redder, the nearer its deaths are to the most on any.
Rectangle {
    id: tile

    property bool chosen
    required property int index
    required property int modelData
    required property int most

    signal tapped

    Layout.fillHeight: true
    Layout.fillWidth: true
    border.color: chosen ? Theme.text : Theme.panel
    border.width: chosen ? 2 : 1
    color: modelData ? Qt.tint(Theme.control, Qt.alpha(Theme.danger, 0.3 + 0.7 * modelData / most)) : Theme.control
    radius: 3

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        visible: tile.modelData > 0

        onClicked: tile.tapped()
    }
    Heading {
        anchors.centerIn: parent
        font.pixelSize: Theme.smallText
        text: tile.modelData || ""
    }
}
