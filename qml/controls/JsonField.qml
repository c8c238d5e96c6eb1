import QtQuick
import QtQuick.Layouts
import Lanesmith

// Unlike a ValueField, it keeps text that was refused, since that may be long.
ColumnLayout {
    id: field

    // Laying out a megabyte takes seconds, so the rest of a long value waits until it is asked for.
    property bool abridged
    readonly property int longest: 20000
    property string note
    property string placeholder
    property string refusal
    property string value

    signal typed(string text)

    Layout.fillWidth: true
    spacing: Theme.tiny

    Keys.onEscapePressed: box.focus = false
    onValueChanged: {
        refusal = "";
        abridged = value.length > longest && (abridged || !box.activeFocus);
        box.text = abridged ? value.slice(0, 200) + "…" : value;
    }

    TextBox {
        id: box

        Accessible.name: qsTr("Properties as JSON")
        Layout.fillWidth: true
        objectName: field.objectName + ".text"
        placeholderText: field.placeholder
        readOnly: field.abridged

        onCommitted: field.abridged || text === field.value ? field.refusal = "" : field.typed(text)
    }
    TextButton {
        objectName: field.objectName + ".showAll"
        text: qsTr("Edit all")
        visible: field.abridged

        onClicked: {
            box.text = field.value;
            field.abridged = false;
            box.forceActiveFocus();
        }
    }
    Note {
        Layout.fillWidth: true
        color: field.refusal ? Theme.danger : Theme.muted
        text: field.refusal || field.note
    }
}
