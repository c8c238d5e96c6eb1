pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

Item {
    id: form

    required property Editor editor
    readonly property LaneInspector inspector: editor.laneInspector
    readonly property LaneList lanes: editor.lanes
    readonly property bool narrow: width < 250

    EmptyState {
        advice: qsTr("Click a lane in the list, on the playfield or on the timeline. Control or Shift picks several.")
        iconName: "tune"
        title: qsTr("No lane selected")
        visible: !form.lanes.hasSelection
    }
    Form {
        anchors.fill: parent
        objectName: "laneForm"
        spacing: Theme.small
        visible: form.lanes.hasSelection

        RowLayout {
            Heading {
                Layout.fillWidth: true
                font.pixelSize: Theme.largeText
                text: form.inspector.title
            }
            Choice {
                Accessible.name: qsTr("Kind")
                Layout.preferredWidth: form.narrow ? 88 : 110
                current: Array.from(form.lanes.kinds).indexOf(form.inspector.kind)
                displayText: current < 0 ? qsTr("Mixed") : currentText
                model: Array.from(form.lanes.kinds, kind => form.lanes.labelOf(kind))
                objectName: "kind"

                onActivated: index => form.lanes.setKind(form.lanes.kinds[index])
            }
        }
        Note {
            Layout.fillWidth: true
            Layout.topMargin: -Theme.tiny
            text: form.inspector.note
        }
        LabelRow {
            label: qsTr("Spacing")
            stacked: form.narrow
            visible: form.inspector.pattern.possible

            Segmented {
                Layout.fillWidth: form.narrow
                current: form.inspector.pattern.count > 0 ? 1 : 0
                objectName: "spacing"
                options: [qsTr("In bursts"), qsTr("One by one")]

                onChosen: index => form.inspector.pattern.setExplicit(index === 1)
            }
        }
        Repeater {
            model: form.inspector.fields

            FieldRow {
                required property FieldEditor modelData

                editor: form.editor
                field: modelData
                narrow: form.narrow
            }
        }
        PatternForm {
            narrow: form.narrow
            pattern: form.inspector.pattern
            visible: pattern.count > 0
        }
        PropertiesField {
            objectName: "laneProperties"
            placeholder: form.inspector.propertiesDiffer ? qsTr("Mixed") : '{"surface": "ice"}'
            value: form.inspector.properties

            onTyped: text => refusal = form.inspector.setProperties(text)
        }
    }
}
