import QtQuick
import QtQuick.Controls
import Lanesmith

// A small button that is on or off. It only reports a click: `checked` stays bound to the model.
AbstractButton {
    id: toggle

    readonly property color ink: checked ? Theme.accent : Theme.muted

    Accessible.checked: checked
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.TabFocus
    horizontalPadding: 7
    hoverEnabled: true
    implicitHeight: 24
    implicitWidth: Math.min(row.implicitWidth + 2 * horizontalPadding, 240)

    background: Face {
        border.color: toggle.visualFocus ? Theme.text : Theme.accent
        border.width: toggle.checked || toggle.visualFocus ? 1 : 0
        color: toggle.checked ? Theme.accentWash : Theme.base
        control: toggle
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.tiny

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            colour: toggle.ink
            name: toggle.icon.name
            size: 13
            visible: name !== ""
        }
        PlainLabel {
            color: toggle.checked ? Theme.text : Theme.muted
            font.pixelSize: Theme.smallText
            text: toggle.text
            width: Math.min(implicitWidth, 200)
        }
    }
}
