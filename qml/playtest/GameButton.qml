import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A button with a lip that it sinks into. `keyName` is the key that does the same.
AbstractButton {
    id: button

    property color face: primary ? Theme.accent : checked ? "#3dc8ff" : "#394566"
    readonly property color ink: primary || checked ? Theme.overAccent : "white"
    property string keyName
    required property Mixer mixer
    property bool primary

    Accessible.role: Accessible.Button
    bottomPadding: down ? 1 : 4
    focusPolicy: Qt.TabFocus
    font.pixelSize: 15
    font.weight: Font.Bold
    horizontalPadding: 14
    hoverEnabled: true
    implicitHeight: 42
    implicitWidth: row.implicitWidth + 2 * horizontalPadding
    opacity: enabled ? 1 : 0.45
    topPadding: 4 - bottomPadding

    background: Rectangle {
        color: Qt.darker(button.face, 1.5)
        height: button.height - y
        radius: 10
        y: button.topPadding

        Rectangle {
            border.color: "white"
            border.width: button.visualFocus ? 2 : 0
            color: button.hovered ? Qt.lighter(button.face, 1.15) : button.face
            height: button.availableHeight
            radius: 10
            width: parent.width
        }
    }

    Item {
        height: button.availableHeight
        width: button.availableWidth
        x: button.leftPadding
        y: button.topPadding

        RowLayout {
            id: row

            anchors.centerIn: parent
            spacing: Theme.small
            width: Math.min(implicitWidth, parent.width)

            Icon {
                colour: button.ink
                name: button.icon.name
                visible: name !== ""
            }
            PlainLabel {
                Layout.fillWidth: true
                color: button.ink
                font: button.font
                text: button.text
                visible: text !== ""
            }
            KeyCap {
                opacity: 0.85
                text: button.keyName
                visible: text !== ""
            }
        }
    }

    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()
    onClicked: mixer.click()
}
