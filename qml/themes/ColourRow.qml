import QtQuick
import QtQuick.Layouts
import Lanesmith

// Colours to pick or to type. Without any, `usual` applies.
ThemeRow {
    id: row

    property string colours
    property alias refusal: field.refusal
    property string tip
    property string usual

    signal typed(string text)

    ColourSwatch {
        Accessible.name: row.label
        colour: row.colours.split(",")[0] || row.usual

        onPicked: colour => row.typed([colour].concat(row.colours.split(",").slice(1)).join(","))
    }
    ValueField {
        id: field

        Accessible.name: row.label
        Layout.fillWidth: true
        hoverEnabled: true
        objectName: row.objectName + ".text"
        placeholderText: row.usual ? qsTr("Built-in") : qsTr("No tint")
        value: row.colours

        onTyped: text => row.typed(text)

        Tip {
            text: row.tip
            wanted: field.hovered && !field.activeFocus
        }
    }
}
