import QtQuick
import QtQuick.Controls
import Lanesmith

MenuSeparator {
    verticalPadding: Theme.tiny

    contentItem: Rectangle {
        color: Theme.line
        implicitHeight: 1
    }
}
