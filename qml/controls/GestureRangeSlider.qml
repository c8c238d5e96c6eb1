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
    property alias paint: groove.data
    property bool solidHigh: true
    property bool solidLow: true

    focusPolicy: Qt.TabFocus
    implicitHeight: Theme.controlHeight
    implicitWidth: 80
    padding: 0
    snapMode: RangeSlider.SnapAlways

    background: null

    Item {
        anchors.fill: parent
        z: -1

        // The range lies behind the groove, so that it hides none of the paint.
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.raised
            height: 14
            width: (slider.second.visualPosition - slider.first.visualPosition) * groove.width
            x: groove.x + slider.first.visualPosition * groove.width
        }
        Rectangle {
            id: groove

            anchors.centerIn: parent
            color: Theme.raised
            height: 4
            radius: 2
            width: slider.width - 14
        }
    }
    first.handle: SliderHandle {
        lit: slider.first.pressed || activeFocus
        solid: slider.solidLow
        x: slider.first.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
    }
    second.handle: SliderHandle {
        lit: slider.second.pressed || activeFocus
        solid: slider.solidHigh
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
