import QtQuick
import QtQuick.Controls
import Lanesmith

// Tabs that share a parent exclude each other.
AbstractButton {
    id: tab

    Accessible.role: Accessible.PageTab
    autoExclusive: true
    checkable: true
    focusPolicy: Qt.TabFocus
    horizontalPadding: Theme.small
    hoverEnabled: true
    implicitHeight: Theme.headerHeight
    implicitWidth: implicitContentWidth + 2 * horizontalPadding

    background: Face {
        control: tab
        radius: 0

        Rectangle {
            anchors.bottom: parent.bottom
            color: Theme.accent
            height: 2
            visible: tab.checked
            width: tab.availableWidth
            x: tab.horizontalPadding
        }
    }
    contentItem: Heading {
        color: tab.checked ? Theme.text : Theme.muted
        text: tab.text
    }

    Keys.onReturnPressed: checked = true
}
