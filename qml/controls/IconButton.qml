import QtQuick
import QtQuick.Controls
import Lanesmith

// Shows `icon.name`. Its text and its action's shortcut are its tip.
AbstractButton {
    id: button

    property color colour: checked ? Theme.accent : Theme.muted
    // A menu that the button has opened must not be covered by its tip.
    property bool tipped: true

    Accessible.name: text
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: Theme.controlHeight
    opacity: enabled ? 1 : 0.35

    background: Face {
        color: button.checked ? Theme.accentWash : "transparent"
        control: button
    }

    Keys.onReturnPressed: action ? action.trigger() : clicked()

    Icon {
        anchors.centerIn: parent
        colour: button.colour
        name: button.icon.name
    }
    Tip {
        text: button.action && button.action.shortcut ? button.text + "   " + button.action.shortcut : button.text
        wanted: button.tipped && button.hovered && !button.pressed
    }
}
