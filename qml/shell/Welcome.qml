import QtQuick
import Lanesmith

Item {
    required property Actions actions
    required property Editor editor
}
