import QtQuick
import QtQuick.Controls
import Lanesmith

// A slider whose whole drag is one undo step. Bind `current`, and write `value` back from `onMoved`.
Slider {
    id: slider

    property real current
    required property Document document
    property alias paint: groove.data
    property bool solid: true

    focusPolicy: Qt.TabFocus
    implicitHeight: Theme.controlHeight
    implicitWidth: 80
    padding: 0
    snapMode: Slider.SnapAlways
    // Naming the ends has the value set again after they change, and not clamped to the old ones.
    value: Math.max(from, Math.min(to, current))

    background: null
    Rectangle {
        id: groove

        color: Theme.raised
        height: 4
        radius: 2
        width: slider.width - 14
        x: 7
        y: (slider.height - height) / 2
    }
    handle: SliderHandle {
        lit: slider.pressed || slider.visualFocus
        solid: slider.solid
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
    }

    onPressedChanged: {
        if (pressed) {
            document.beginGesture();
        } else {
            document.endGesture();
            // A drag that was abandoned leaves the handle under the hand.
            value = Qt.binding(() => Math.max(from, Math.min(to, current)));
        }
    }
}
