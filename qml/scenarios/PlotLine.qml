import QtQuick

// A straight line from its own position to `end`.
Rectangle {
    property point end

    antialiasing: true
    height: 2
    rotation: Math.atan2(end.y - y - height / 2, end.x - x) * 180 / Math.PI
    transformOrigin: Item.Left
    width: Math.hypot(end.x - x, end.y - y - height / 2)
}
