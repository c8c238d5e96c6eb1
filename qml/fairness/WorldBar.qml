import QtQuick
import QtQuick.Layouts
import Lanesmith

// Says that the chunk is shown in the world in which a problem was found.
Sheet {
    id: bar

    required property Preview preview

    implicitHeight: row.implicitHeight + 2 * Theme.tiny
    implicitWidth: row.implicitWidth + Theme.medium + Theme.tiny

    RowLayout {
        id: row

        spacing: Theme.tiny
        width: bar.width - Theme.medium - Theme.tiny
        x: Theme.medium
        y: Theme.tiny

        PlainLabel {
            Layout.fillWidth: true
            maximumLineCount: 3
            objectName: "world"
            text: bar.preview.worldText
            wrapMode: Text.Wrap
        }
        IconButton {
            icon.name: "close"
            objectName: "world.close"
            text: qsTr("Show the chunk as usual")

            onClicked: bar.preview.showAsUsual()
        }
    }
}
