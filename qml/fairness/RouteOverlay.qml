import QtQuick
import Lanesmith

Item {
    id: overlay

    required property TimelineCanvas canvas
    required property Editor editor
    readonly property int grade: editor.fairness.crossing.grade

    RoutePlot {
        id: plot

        anchors.fill: parent
        backColour: Theme.base
        canvas: overlay.canvas
        crossing: overlay.editor.fairness.crossing
        font.pixelSize: Theme.smallText
        gradeColour: overlay.grade === Grade.Good ? Theme.good : overlay.grade === Grade.Error ? Theme.danger : Theme.warning
        objectName: "route"
        routeColour: Theme.text
        rulerHeight: overlay.canvas.rulerHeight
    }
    Connections {
        function onViewChanged(): void {
            plot.update();
        }

        target: overlay.editor.timeline
    }
}
