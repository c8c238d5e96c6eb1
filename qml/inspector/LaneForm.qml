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
    readonly property PartEditor part: inspector.part

    EmptyState {
        advice: qsTr("Click a lane in the list, on the playfield or on the timeline. Control or Shift picks several.")
        iconName: "tune"
        title: qsTr("No lane selected")
        visible: !form.lanes.hasSelection
    }
    Form {
        anchors.bottomMargin: following.visible ? following.height + Theme.large : 0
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
            IconButton {
                enabled: form.part.possible
                icon.name: "layers"
                objectName: "layerMenu"
                text: qsTr("Pulses, Layers and Types")
                tipped: !layerMenu.visible

                onClicked: layerMenu.open()

                LayerMenu {
                    id: layerMenu

                    choices: form.editor.lanePalette
                    part: form.part
                    y: parent.height

                    onDefinitionWanted: defineDialog.open()
                    onNameWanted: naming.request()
                }
            }
        }
        LayerChips {
            Layout.fillWidth: true
            part: form.part
            visible: part.count > 1
        }
        TextButton {
            icon.name: "back"
            objectName: "leaveObject"
            text: qsTr("The whole pattern")
            visible: form.part.isObject

            onClicked: form.part.leaveObject()
        }
        Note {
            Layout.fillWidth: true
            Layout.topMargin: form.part.count > 1 || form.part.isObject ? 0 : -Theme.tiny
            text: form.inspector.note
        }
        LabelRow {
            help: qsTr("Names the objects, for their look and for the death that they cause. It changes no outcome.")
            label: qsTr("Thing")
            stacked: form.narrow
            visible: form.part.inUse || thing.activeFocus

            ValueField {
                id: thing

                Accessible.name: qsTr("Thing")
                Layout.fillWidth: form.narrow
                Layout.preferredWidth: 150
                objectName: "thing"
                placeholderText: qsTr("No name")
                value: form.part.thing

                onTyped: text => refusal = form.part.setThing(text)
            }
        }
        LabelRow {
            label: qsTr("Rides")
            stacked: form.narrow
            visible: form.part.mounts.length > 0

            Choice {
                Accessible.name: qsTr("Rides")
                Layout.fillWidth: form.narrow
                Layout.preferredWidth: 150
                current: form.part.mount
                model: form.part.mounts

                onActivated: index => form.part.setMount(index)
            }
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
            delegate: fieldRow
            model: form.inspector.fields
        }
        LabelRow {
            label: qsTr("Among columns")
            stacked: form.narrow
            visible: form.part.rollsColumns

            ValueField {
                Accessible.name: qsTr("Among columns")
                Layout.fillWidth: form.narrow
                Layout.preferredWidth: 108
                objectName: "among"
                placeholderText: qsTr("All")
                value: form.part.among

                onTyped: text => refusal = form.part.setAmong(text)
            }
        }
        Check {
            checked: form.part.lightStaysOn
            objectName: "lightStaysOn"
            text: qsTr("Lit while the train passes")
            visible: form.part.hasLight

            onClicked: form.part.setLightStaysOn(!checked)
        }
        PatternForm {
            narrow: form.narrow
            pattern: form.inspector.pattern
            visible: pattern.count > 0
        }
        Check {
            checked: form.part.pulses
            objectName: "pulses"
            text: qsTr("Switches on and off")
            visible: form.part.inUse && form.part.mayPulse

            onClicked: form.part.setPulses(!checked)
        }
        Repeater {
            delegate: fieldRow
            model: form.inspector.pulseFields
        }
        PropertiesForm {
            editor: form.editor
            example: '{"surface": "ice"}'
            name: "laneProperties"
            properties: form.inspector.properties
        }
    }
    // It stands apart from the form, so that no field moves under the hand as its words change.
    FollowingNote {
        id: following

        anchors.bottom: parent.bottom
        anchors.margins: Theme.small
        anchors.left: parent.left
        anchors.right: parent.right
        part: form.part
        visible: part.following !== ""
    }
    Component {
        id: fieldRow

        FieldRow {
            required property FieldEditor modelData

            editor: form.editor
            field: modelData
            narrow: form.narrow
        }
    }
    DefineDialog {
        id: defineDialog

        part: form.part
    }
    Later {
        id: naming

        onDue: thing.forceActiveFocus()
    }
}
