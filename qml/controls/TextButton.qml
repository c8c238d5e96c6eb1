import QtQuick
import QtQuick.Controls
import Lanesmith

AbstractButton {
    id: button

    readonly property color ink: primary ? Theme.overAccent : Theme.text
    property bool primary
    property string tip

    Accessible.role: Accessible.Button
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    horizontalPadding: Theme.medium
    implicitHeight: Theme.controlHeight
    implicitWidth: row.implicitWidth + 2 * horizontalPadding
    opacity: enabled ? 1 : 0.45

    background: Face {
        border.color: button.primary ? Theme.text : Theme.accent
        color: button.primary ? Theme.accent : Theme.control
        control: button
    }

    Keys.onEnterPressed: action ? action.trigger() : clicked()
    Keys.onReturnPressed: action ? action.trigger() : clicked()

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 6

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            colour: button.ink
            name: button.icon.name
            size: 14
            visible: name !== ""
        }
        PlainLabel {
            color: button.ink
            font.weight: button.primary ? Font.DemiBold : Font.Normal
            text: button.text
        }
    }
    Tip {
        text: button.tip
        wanted: button.hovered && !button.pressed
    }
}
