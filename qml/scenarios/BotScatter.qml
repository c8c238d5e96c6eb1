pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// A dot for each chunk. On the line, the bots agree with the designer; a diamond is far off it.
Plot {
    id: scatter

    required property BotPlot bots

    extent: bots.extent

    Component.onCompleted: bots.shown = visible
    onVisibleChanged: bots.shown = visible

    PlotLine {
        color: Theme.raised
        end: Qt.point(scatter.xOf(10), scatter.yOf(10))
        x: scatter.xOf(1)
        y: scatter.yOf(1) - 1
    }
    Repeater {
        model: scatter.bots

        MouseArea {
            id: dot

            required property bool amiss
            required property real from
            required property int index
            required property real level
            required property string tip

            cursorShape: Qt.PointingHandCursor
            height: 10
            hoverEnabled: true
            objectName: "botDot." + index
            width: 10
            // Chunks of one difficulty stand a little apart.
            x: scatter.xOf(from) - width / 2 + (index % 3 - 1) * 3
            y: scatter.yOf(level) - height / 2

            onClicked: scatter.bots.openChunk(index)

            Rectangle {
                anchors.centerIn: parent
                antialiasing: true
                color: dot.containsMouse ? Theme.text : dot.amiss ? Theme.warning : Theme.good
                height: 7
                opacity: 0.85
                radius: dot.amiss ? 0 : 4
                rotation: 45
                width: 7
            }
            Tip {
                delay: 0
                text: dot.tip
                wanted: dot.containsMouse
            }
        }
    }
    Note {
        x: Theme.small
        y: Theme.tiny
        text: qsTr("The bots are playing…")
        visible: scatter.bots.busy
    }
}
