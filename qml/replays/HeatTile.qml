import QtQuick
import QtQuick.Layouts
import Lanesmith

// One tile of the heat map: the redder, the nearer its deaths are to the most on any.
Rectangle {
    id: tile

    required property int modelData
    required property int most

    Layout.fillHeight: true
    Layout.fillWidth: true
    border.color: Theme.panel
    color: modelData ? Qt.tint(Theme.control, Qt.alpha(Theme.danger, 0.3 + 0.7 * modelData / most)) : Theme.control
    radius: 3

    Heading {
        anchors.centerIn: parent
        font.pixelSize: Theme.smallText
        text: tile.modelData || ""
    }
}
