pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The curve and its variance band, over the difficulties that the pool has and the chunks that this seed draws.
Plot {
    id: curve

    required property Editor editor
    readonly property Ramp ramp: editor.scenarios.ramp
    readonly property RunStrip strip: editor.scenarios.strip

    extent: ramp.extent
    objectName: "curve"

    MouseArea {
        anchors.fill: parent
        enabled: !curve.ramp.finite

        onDoubleClicked: mouse => curve.ramp.addKey(curve.valueAt(Qt.point(mouse.x, mouse.y)))
    }
    Repeater {
        model: curve.ramp.stock

        Item {
            id: shelf

            required property real from
            required property real level
            required property string tip
            required property real to

            height: Math.max(Math.min(curve.levelHeight - 2, 18), 2)
            width: curve.width + 76
            y: curve.yOf(level) - height / 2

            Rectangle {
                color: Theme.text
                height: parent.height
                opacity: 0.02 + 0.05 * shelf.to
                width: curve.width
            }
            Rectangle {
                color: Theme.raised
                height: parent.height
                radius: 2
                width: Math.max(3, 44 * shelf.to)
                x: curve.width + Theme.small

                Note {
                    anchors.left: parent.right
                    anchors.leftMargin: Theme.tiny
                    anchors.verticalCenter: parent.verticalCenter
                    text: shelf.from
                    visible: curve.levelHeight >= 10
                }
                HoverHandler {
                    id: overShelf
                }
                Tip {
                    delay: 200
                    text: shelf.tip
                    wanted: overShelf.hovered
                }
            }
        }
    }
    Item {
        anchors.fill: parent
        clip: true

        Repeater {
            model: curve.ramp.steps

            Rectangle {
                id: step

                required property bool amiss
                required property real from
                required property real level
                required property real to

                color: Qt.alpha(amiss ? Theme.danger : Theme.accent, amiss ? 0.3 : 0.15)
                height: (2 * curve.ramp.variance + 1) * curve.levelHeight
                width: Math.round(curve.xOf(to)) - x
                x: Math.round(curve.xOf(from))
                y: curve.yOf(level) - height / 2

                Icon {
                    anchors.horizontalCenter: parent.horizontalCenter
                    colour: Theme.danger
                    name: "warning"
                    size: 14
                    visible: step.amiss
                    y: Math.max(2, 2 - step.y)
                }
            }
        }
        Repeater {
            model: curve.ramp.keys

            PlotLine {
                required property real endLevel
                required property real from
                required property real level
                required property real to

                color: Theme.accent
                end: Qt.point(curve.xOf(to), curve.yOf(endLevel))
                x: curve.xOf(from)
                y: curve.yOf(level) - 1
            }
        }
    }
    Repeater {
        model: curve.ramp.drawn

        MouseArea {
            id: copy

            required property real from
            required property int index
            required property real level
            required property string tip
            required property real to

            cursorShape: Qt.PointingHandCursor
            height: 10
            hoverEnabled: true
            objectName: "drawn." + index
            width: Math.max(curve.xOf(to) - x - 1, 2)
            x: curve.xOf(from)
            y: curve.yOf(level) - height / 2

            onClicked: curve.strip.goTo(index)

            Rectangle {
                anchors.centerIn: parent
                color: copy.index === curve.strip.current ? Theme.text : Theme.good
                height: copy.containsMouse || copy.index === curve.strip.current ? 8 : 4
                radius: 2
                width: parent.width
            }
            Tip {
                delay: 200
                text: copy.tip
                wanted: copy.containsMouse
            }
        }
    }
    Repeater {
        model: curve.ramp.keys

        CurveKey {
            document: curve.editor.document
            plot: curve
            ramp: curve.ramp
        }
    }
}
