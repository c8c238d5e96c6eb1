import QtQuick
import QtQuick.Controls
import Lanesmith

// A row of a list. Replace `contentItem` to show more than text.
ItemDelegate {
    id: entry

    signal menuWanted

    focusPolicy: Qt.NoFocus
    horizontalPadding: Theme.small
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    verticalPadding: 0

    background: Face {
        color: entry.highlighted ? Theme.accentWash : "transparent"
        control: entry
    }
    contentItem: PlainLabel {
        text: entry.text
    }

    TapHandler {
        acceptedButtons: Qt.RightButton

        onTapped: entry.menuWanted()
    }
}
