pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

MenuItem {
    id: entry

    arrow: null
    horizontalPadding: Theme.small
    implicitHeight: Theme.controlHeight
    indicator: null
    objectName: action ? action.objectName + ".entry" : ""
    verticalPadding: 0

    background: Rectangle {
        color: entry.highlighted ? Theme.control : "transparent"
        radius: Theme.radius
    }
    // Making the insides of every entry would hold up the first frame.
    contentItem: Lazy {
        active: entry.menu !== null && entry.menu.visible

        sourceComponent: RowLayout {
            spacing: Theme.small

            Icon {
                Layout.preferredWidth: size
                colour: entry.checked ? Theme.accent : entry.enabled ? Theme.muted : Theme.raised
                name: entry.checked ? "check" : entry.checkable ? "" : entry.icon.name
                size: 14
            }
            PlainLabel {
                Layout.fillWidth: true
                text: entry.text
            }
            Note {
                color: Theme.faint
                text: entry.action && entry.action.shortcut || ""
            }
            Icon {
                name: "forward"
                size: 12
                visible: entry.subMenu !== null
            }
        }
    }
}
