pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// One declared property. A value that is only the default is faint, and any other can be taken back.
ColumnLayout {
    id: field

    required property string help
    required property bool mixed
    required property string name
    required property bool narrow
    required property int option
    required property list<string> options
    required property string problem
    required property PropertyEditor properties
    required property bool stated
    required property int type
    required property string words

    Layout.fillWidth: true
    spacing: 2

    LabelRow {
        help: field.help
        label: field.name
        stacked: field.narrow

        RowLayout {
            Layout.fillWidth: field.narrow
            Layout.preferredWidth: 156
            spacing: Theme.tiny

            ColourSwatch {
                Accessible.name: field.name
                colour: field.type === PropertyEditor.Colour ? field.words : ""
                objectName: "swatch." + field.name
                visible: field.type === PropertyEditor.Colour

                onPicked: colour => field.properties.enter(field.name, colour)
            }
            ValueField {
                Accessible.name: field.name
                Layout.fillWidth: true
                objectName: "property." + field.name
                placeholderText: field.mixed ? qsTr("Mixed") : field.stated ? "" : field.words
                value: field.stated ? field.words : ""
                visible: field.options.length === 0

                onTyped: text => refusal = field.properties.enter(field.name, text)
            }
            Choice {
                Accessible.name: field.name
                Layout.fillWidth: true
                current: field.option
                displayText: field.mixed ? qsTr("Mixed") : field.words
                model: Array.from(field.options)
                objectName: "property." + field.name
                opacity: field.stated ? 1 : 0.65
                visible: field.type === PropertyEditor.Choice

                onActivated: index => field.properties.choose(field.name, index)
            }
            Check {
                Accessible.name: field.name
                Layout.fillWidth: true
                checked: field.option === 1
                objectName: "property." + field.name
                opacity: field.stated ? 1 : 0.65
                text: field.mixed ? qsTr("Mixed") : field.words
                visible: field.type === PropertyEditor.Flag

                onClicked: field.properties.choose(field.name, checked ? 0 : 1)
            }
            IconButton {
                enabled: field.stated
                icon.name: "undo"
                implicitWidth: 22
                objectName: "revert." + field.name
                opacity: enabled ? 1 : 0
                text: qsTr("Back to the Default")

                onClicked: field.properties.revert(field.name)
            }
        }
    }
    ProblemLine {
        grave: true
        objectName: "problem." + field.name
        text: field.problem
        visible: text !== ""
    }
}
