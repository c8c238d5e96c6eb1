pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// A grid with numbered axes, whose labels lie outside it. `extent` is in the units of what is plotted.
Rectangle {
    id: plot

    readonly property real acrossStep: stepFor(extent.width * 48 / Math.max(width, 1))
    property rect extent
    readonly property real levelHeight: height / extent.height
    readonly property real upStep: stepFor(extent.height * 15 / Math.max(height, 1))

    // The least of 1, 2, 5, 10 and so on that is at least `least`.
    function stepFor(least: real): real {
        const power = Math.pow(10, Math.floor(Math.log10(Math.max(least, 1))));
        return power * [1, 2, 5, 10].find(factor => factor * power >= least);
    }
    // The nearest that is on the plot.
    function valueAt(pixel: point): point {
        const within = fraction => Math.max(0, Math.min(1, fraction));
        return Qt.point(extent.x + within(pixel.x / width) * extent.width, Math.max(Math.ceil(extent.y), extent.y + within(1 - pixel.y / height) * extent.height));
    }
    function xOf(value: real): real {
        return (value - extent.x) / extent.width * width;
    }
    function yOf(value: real): real {
        return height - (value - extent.y) * levelHeight;
    }

    color: Theme.base
    radius: Theme.radius

    Repeater {
        model: Math.floor(plot.extent.right / plot.acrossStep) - Math.ceil(plot.extent.x / plot.acrossStep) + 1

        Rectangle {
            id: upright

            required property int index
            readonly property real value: (Math.ceil(plot.extent.x / plot.acrossStep) + index) * plot.acrossStep

            color: Theme.panel
            height: plot.height
            width: 1
            x: Math.round(plot.xOf(value))

            Note {
                anchors.horizontalCenter: parent.horizontalCenter
                color: Theme.faint
                text: upright.value
                y: plot.height + 2
            }
        }
    }
    Repeater {
        model: Math.floor(plot.extent.bottom / plot.upStep) - Math.ceil(plot.extent.y / plot.upStep) + 1

        Rectangle {
            id: level

            required property int index
            readonly property real value: (Math.ceil(plot.extent.y / plot.upStep) + index) * plot.upStep

            color: Theme.panel
            height: 1
            width: plot.width
            y: Math.round(plot.yOf(value))

            Note {
                anchors.right: parent.left
                anchors.rightMargin: 6
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.faint
                text: level.value
            }
        }
    }
}
