import QtQuick
import QtQuick.Layouts
import Lanesmith

// A number to slide or to type. Either way it is handed over as text.
ThemeRow {
    id: row

    property real current
    required property Document document
    property alias from: slider.from
    property alias refusal: field.refusal
    property alias stepSize: slider.stepSize
    property alias to: slider.to
    property alias unit: field.unit

    signal typed(string text)

    GestureSlider {
        id: slider

        Accessible.name: row.label
        Layout.fillWidth: true
        Layout.preferredWidth: 40
        current: row.current
        document: row.document
        objectName: row.objectName + ".slider"

        onMoved: row.typed(String(Math.round(1000 * value) / 1000))
    }
    ValueField {
        id: field

        Accessible.name: row.label
        Layout.preferredWidth: 76
        objectName: row.objectName + ".text"
        value: row.current

        onTyped: text => row.typed(text)
    }
}
