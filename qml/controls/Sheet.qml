import QtQuick
import Lanesmith

// The background of whatever floats over the window.
Rectangle {
    border.color: Theme.raised
    color: Theme.panel
    radius: Theme.radius + 2
}
