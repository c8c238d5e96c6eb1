import QtQuick
import Lanesmith

Item {
    required property Editor editor
    required property TimelineCanvas canvas
}
