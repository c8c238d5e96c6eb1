import QtQuick
import QtQuick.Layouts
import Lanesmith

// A game's own data, as JSON. Unlike a ValueField, it keeps text that was refused, since that may be long.
Labelled {
    id: field

    // Laying out a megabyte takes seconds, so the rest of a long value waits until it is asked for.
    property bool abridged
    readonly property int longest: 20000
    property string placeholder: '{"music": "chase"}'
    property string refusal
    property string value

    signal typed(string text)

    label: qsTr("Properties")
    note: refusal || qsTr("JSON for your game. Lanesmith only carries it into the pack.")
    noteColour: refusal ? Theme.danger : Theme.muted

    onValueChanged: {
        refusal = "";
        abridged = value.length > longest && (abridged || !box.activeFocus);
        box.text = abridged ? value.slice(0, 200) + "…" : value;
    }

    TextBox {
        id: box

        Accessible.name: field.label
        Layout.fillWidth: true
        objectName: field.objectName + ".text"
        placeholderText: field.placeholder
        readOnly: field.abridged

        onCommitted: field.abridged || text === field.value ? field.refusal = "" : field.typed(text)
    }
    TextButton {
        Layout.alignment: Qt.AlignTop
        objectName: field.objectName + ".showAll"
        text: qsTr("Edit all")
        visible: field.abridged

        onClicked: {
            box.text = field.value;
            field.abridged = false;
            box.forceActiveFocus();
        }
    }
}
