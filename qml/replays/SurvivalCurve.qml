import QtQuick
import QtQuick.Shapes
import Lanesmith

// A line through `points`, which are in the units of `plot`.
Shape {
    id: curve

    property color colour
    property bool dashed
    required property Plot plot
    required property var points

    ShapePath {
        fillColor: "transparent"
        strokeColor: curve.colour
        strokeStyle: curve.dashed ? ShapePath.DashLine : ShapePath.SolidLine
        strokeWidth: 2

        PathPolyline {
            path: Array.from(curve.points).map(point => Qt.point(curve.plot.xOf(point.x), curve.plot.yOf(point.y)))
        }
    }
}
