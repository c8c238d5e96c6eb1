import QtQuick
import QtQuick.Layouts
import Lanesmith

// A game's own data, as JSON. Unlike a ValueField, it keeps text that was refused, since that may be long.
Labelled {
    id: field

    property string placeholder: '{"music": "chase"}'
    property string refusal
    property string value

    signal typed(string text)

    label: qsTr("Properties")
    note: refusal || qsTr("JSON for your game. Lanesmith only carries it into the pack.")
    noteColour: refusal ? Theme.danger : Theme.muted

    onValueChanged: {
        refusal = "";
        box.text = value;
    }

    TextBox {
        id: box

        Accessible.name: field.label
        Layout.fillWidth: true
        objectName: field.objectName + ".text"
        placeholderText: field.placeholder

        onCommitted: text === field.value ? field.refusal = "" : field.typed(text)
    }
}
