pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// A choice among names, on at most `lines` lines; more are scrolled to.
Flickable {
    id: row

    required property int current
    property int lines: 2
    required property Mixer mixer
    required property list<string> options

    signal chosen(int index)

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: flow.height
    implicitHeight: Math.min(contentHeight, lines * 42 - flow.spacing)

    ScrollBar.vertical: ThinScrollBar {
    }

    Flow {
        id: flow

        spacing: 6
        width: row.width

        Repeater {
            model: row.options.length

            GameButton {
                required property int index

                checked: index === row.current
                font.pixelSize: 14
                height: 36
                horizontalPadding: Theme.medium
                mixer: row.mixer
                objectName: row.objectName + "." + index
                text: row.options[index] || ""
                width: Math.min(implicitWidth, flow.width)

                onCheckedChanged: {
                    if (checked)
                        row.contentY = Math.max(0, Math.min(Math.max(row.contentY, y + height - row.height), y));
                }
                onClicked: row.chosen(index)
            }
        }
    }
}
