import QtQuick
import QtQuick.Layouts
import Lanesmith

// A panel over the playfield. Its children go in a column, and it shrinks to fit a small window.
Rectangle {
    id: card

    default property alias content: column.data
    property int padding: 22

    color: "#f21b2238"
    implicitHeight: column.implicitHeight + 2 * padding
    implicitWidth: column.implicitWidth + 2 * padding
    radius: 18
    scale: Math.min(1, (parent.height - Theme.huge) / height, (parent.width - Theme.huge) / width)

    ColumnLayout {
        id: column

        spacing: Theme.medium
        width: card.width - 2 * card.padding
        x: card.padding
        y: card.padding
    }
}
