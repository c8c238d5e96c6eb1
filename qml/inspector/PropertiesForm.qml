pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// A game's own data: a field for each property that the project declares, and JSON for the rest.
ColumnLayout {
    id: form

    required property Editor editor
    required property string example
    property bool jsonWanted
    // What tests call the JSON field.
    required property string name
    required property PropertyEditor properties

    Layout.fillWidth: true
    spacing: Theme.tiny

    RowLayout {
        spacing: 0

        PlainLabel {
            Layout.fillWidth: true
            font.weight: form.properties.count > 0 ? Font.DemiBold : Font.Normal
            text: qsTr("Properties")
        }
        IconButton {
            checked: json.visible
            enabled: !form.properties.hasUndeclared
            icon.name: "braces"
            implicitHeight: 22
            objectName: form.name + ".asJson"
            text: qsTr("Show as JSON")
            visible: form.properties.count > 0

            onClicked: form.jsonWanted = !form.jsonWanted
        }
        IconButton {
            icon.name: "tag"
            implicitHeight: 22
            objectName: form.name + ".declare"
            text: qsTr("Declare Properties…")
            visible: form.properties.canDeclare

            onClicked: form.editor.scenarios.declarationsShown = true
        }
    }
    Repeater {
        model: form.properties

        PropertyField {
            narrow: form.width < 226
            properties: form.properties
        }
    }
    JsonField {
        id: json

        note: qsTr("JSON for your game. Lanesmith only carries it into the pack.")
        objectName: form.name
        placeholder: form.properties.differ ? qsTr("Mixed") : form.example
        value: form.properties.json
        visible: form.properties.count === 0 || form.properties.hasUndeclared || form.jsonWanted

        onTyped: text => refusal = form.properties.setJson(text)
    }
}
