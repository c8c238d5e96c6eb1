import QtQuick
import QtQuick.Controls
import Lanesmith

// It only reports a click: `checked` stays bound to the model.
AbstractButton {
    id: check

    Accessible.checked: checked
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.TabFocus
    implicitHeight: 24
    implicitWidth: implicitContentWidth + leftPadding
    leftPadding: 24

    contentItem: PlainLabel {
        text: check.text
    }
    indicator: Rectangle {
        border.color: check.visualFocus ? Theme.text : check.checked ? Theme.accent : Theme.faint
        color: check.checked ? Theme.accent : Theme.base
        height: 16
        radius: 4
        width: 16
        y: (check.height - height) / 2

        Icon {
            anchors.centerIn: parent
            colour: Theme.overAccent
            name: "check"
            size: 12
            visible: check.checked
        }
    }
}
