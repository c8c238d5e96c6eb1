import QtQuick
import QtQuick.Layouts
import Lanesmith

// Asks for the name of a new lane type or thing.
Modal {
    id: dialog

    required property PartEditor part
    property string refusal

    function accept(): void {
        refusal = part.defineAs(name.text);
        if (refusal === "")
            close();
    }

    message: qsTr("It gets a button beside the built-in kinds. Changing it later changes every lane that uses it.")
    objectName: "defineDialog"
    title: part.isLayer ? qsTr("Save as a thing") : qsTr("Save as a lane type")
    width: 400

    buttons: [
        TextButton {
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            objectName: "define.save"
            primary: true
            text: qsTr("Save")

            onClicked: dialog.accept()
        }
    ]

    onAboutToShow: {
        refusal = "";
        name.text = part.thing;
        name.selectAll();
        name.forceActiveFocus();
    }

    EntryField {
        id: name

        Accessible.name: placeholderText
        Layout.fillWidth: true
        invalid: dialog.refusal !== ""
        objectName: "define.name"
        placeholderText: qsTr("Name")

        onAccepted: dialog.accept()
    }
    Note {
        Layout.fillWidth: true
        color: Theme.danger
        text: dialog.refusal
        visible: text !== ""
    }
}
