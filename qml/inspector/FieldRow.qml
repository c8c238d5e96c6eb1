import QtQuick
import QtQuick.Layouts
import Lanesmith

// One field of the selected lanes: fixed, a range, or left to its default.
ColumnLayout {
    id: row

    required property Editor editor
    required property FieldEditor field
    required property bool narrow
    readonly property bool ranged: field.mode === FieldEditor.Range && !field.modesDiffer

    Layout.fillWidth: true
    spacing: 2

    LabelRow {
        help: row.field.help
        label: row.field.label
        stacked: row.narrow

        Segmented {
            Layout.fillWidth: row.narrow
            current: row.field.modesDiffer ? -1 : row.field.mode
            objectName: row.field.key + ".mode"
            options: [qsTr("Fixed"), qsTr("Range"), row.field.defaultLabel]
            visible: !row.field.isDirection

            onChosen: index => row.field.setMode(index)
        }
        Segmented {
            Layout.fillWidth: row.narrow
            current: row.field.mixed ? -1 : row.field.mode === FieldEditor.Default ? 2 : row.field.valueText === "left" ? 0 : 1
            objectName: row.field.key + ".way"
            options: [qsTr("← Left"), qsTr("Right →"), row.field.defaultLabel]
            visible: row.field.isDirection

            onChosen: index => index === 2 ? row.field.setMode(FieldEditor.Default) : row.field.set(FieldEditor.Value, index)
        }
    }
    RowLayout {
        spacing: Theme.small
        visible: !row.field.isDirection && !row.ranged

        GestureSlider {
            Accessible.name: row.field.label
            Layout.fillWidth: true
            current: row.field.value
            document: row.editor.document
            from: row.field.sliderFrom
            objectName: row.field.key + ".slider"
            solid: row.field.mode === FieldEditor.Fixed && !row.field.mixed
            stepSize: row.field.sliderStep
            to: row.field.sliderTo

            onMoved: row.field.set(FieldEditor.Value, value)

            paint: SliderPaint {
                anchors.fill: parent
                editor: row.editor
                field: row.field
            }
        }
        FieldValue {
            Layout.preferredWidth: row.narrow ? 96 : 108
            color: row.field.mode === FieldEditor.Fixed || activeFocus ? Theme.text : Theme.muted
            field: row.field
            objectName: row.field.key + ".value"
            part: FieldEditor.Value
            unit: row.field.unit
            value: row.field.valueText
        }
    }
    RowLayout {
        spacing: Theme.tiny
        visible: row.ranged

        FieldValue {
            Layout.preferredWidth: 56
            field: row.field
            objectName: row.field.key + ".low"
            part: FieldEditor.Low
            value: row.field.lowText
        }
        GestureRangeSlider {
            Accessible.name: row.field.label
            Layout.fillWidth: true
            document: row.editor.document
            from: row.field.sliderFrom
            high: row.field.high
            low: row.field.low
            objectName: row.field.key + ".range"
            solidHigh: row.field.highText !== ""
            solidLow: row.field.lowText !== ""
            stepSize: row.field.sliderStep
            to: row.field.sliderTo

            first.onMoved: row.field.set(FieldEditor.Low, first.value)
            second.onMoved: row.field.set(FieldEditor.High, second.value)

            paint: SliderPaint {
                anchors.fill: parent
                editor: row.editor
                field: row.field
            }
        }
        FieldValue {
            Layout.preferredWidth: 56
            field: row.field
            objectName: row.field.key + ".high"
            part: FieldEditor.High
            value: row.field.highText
        }
    }
    Note {
        Layout.fillWidth: true
        color: row.field.error ? Theme.danger : Theme.muted
        objectName: row.field.key + ".caption"
        text: row.field.error || row.field.caption
        // An empty line keeps its room, so that the fields below do not move under the pointer.
        visible: !row.field.isDirection || text !== ""
    }

    component FieldValue: ValueField {
        required property FieldEditor field
        required property int part

        Accessible.name: field.label
        placeholderText: qsTr("Mixed")

        onTyped: text => refusal = field.setText(part, text)
    }
}
