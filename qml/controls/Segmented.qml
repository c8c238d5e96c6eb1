pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A choice of a few. It only reports: `current` stays bound to the model, and may be -1.
Rectangle {
    id: segmented

    property int current: -1
    property list<string> options

    signal chosen(int index)

    color: Theme.base
    implicitHeight: 24
    implicitWidth: row.implicitWidth + 4
    radius: Theme.radius

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: 2
        spacing: 0

        Repeater {
            model: segmented.options.length

            AbstractButton {
                id: option

                required property int index

                Accessible.checked: checked
                Accessible.role: Accessible.RadioButton
                Layout.fillHeight: true
                Layout.fillWidth: true
                checked: index === segmented.current
                focusPolicy: Qt.TabFocus
                hoverEnabled: true
                implicitWidth: implicitContentWidth + 14
                objectName: segmented.objectName + "." + index
                text: segmented.options[index] || ""

                background: Face {
                    color: option.checked ? Theme.raised : "transparent"
                    control: option
                    radius: Theme.radius - 1
                }
                contentItem: PlainLabel {
                    color: option.checked ? Theme.text : Theme.muted
                    font.pixelSize: Theme.smallText
                    horizontalAlignment: Text.AlignHCenter
                    text: option.text
                }

                onClicked: segmented.chosen(index)
            }
        }
    }
}
