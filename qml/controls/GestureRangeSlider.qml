import QtQuick
import QtQuick.Controls
import Lanesmith

// Like GestureSlider, for the two ends of a range.
RangeSlider {
    id: slider

    required property Document document
    readonly property bool held: first.pressed || second.pressed
    property real high
    property real low

    focusPolicy: Qt.TabFocus
    implicitHeight: Theme.controlHeight
    implicitWidth: 80
    padding: 0
    snapMode: RangeSlider.SnapAlways

    background: Rectangle {
        color: Theme.raised
        height: 4
        radius: 2
        width: slider.width - 14
        x: 7
        y: (slider.height - height) / 2

        Rectangle {
            color: Theme.muted
            height: 4
            width: (slider.second.visualPosition - slider.first.visualPosition) * parent.width
            x: slider.first.visualPosition * parent.width
        }
    }
    first.handle: SliderHandle {
        lit: slider.first.pressed || activeFocus
        x: slider.first.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
    }
    second.handle: SliderHandle {
        lit: slider.second.pressed || activeFocus
        x: slider.second.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
    }

    onFromChanged: refresh.request()
    onHeldChanged: {
        held ? document.beginGesture() : document.endGesture();
        refresh.request();
    }
    onHighChanged: refresh.request()
    onLowChanged: refresh.request()
    onToChanged: refresh.request()

    // Each end is clamped by the other, so both are set at once, and after all that they depend on.
    Later {
        id: refresh

        onDue: slider.setValues(slider.low, slider.high)
    }
}
