pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A choice of a few. It only reports: `current` stays bound to the model, and may be -1.
// It is one stop for Tab; Left and Right then move among the options, and Space or Enter chooses.
Rectangle {
    id: segmented

    property int current: -1
    property list<string> options

    signal chosen(int index)

    function focusOn(index: int): void {
        maker.itemAt((index + maker.count) % maker.count).forceActiveFocus(Qt.TabFocusReason);
    }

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
            id: maker

            model: segmented.options.length

            AbstractButton {
                id: option

                required property int index

                Accessible.checked: checked
                Accessible.role: Accessible.RadioButton
                Layout.fillHeight: true
                Layout.fillWidth: true
                checked: index === segmented.current
                focusPolicy: activeFocus || index === Math.max(segmented.current, 0) ? Qt.TabFocus : Qt.NoFocus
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

                Keys.onLeftPressed: segmented.focusOn(index - 1)
                Keys.onReturnPressed: segmented.chosen(index)
                Keys.onRightPressed: segmented.focusOn(index + 1)
                onClicked: segmented.chosen(index)
            }
        }
    }
}
