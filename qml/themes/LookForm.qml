pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The look that is open.
ColumnLayout {
    id: form

    required property ThemeDesk desk
    required property Document document
    readonly property LookEditor look: desk.look
    required property string paint

    spacing: 6

    Repeater {
        model: form.look.models.length

        FileSlot {
            required property int index

            desk: form.desk
            objectName: "look.model." + index
            path: form.look.models[index] || ""

            onCleared: form.look.clear(LookEditor.Models, index)
            onTaken: files => form.look.take(form.look.key, LookEditor.Models, files, index)
        }
    }
    FileSlot {
        desk: form.desk
        objectName: "look.add"
        placeholder: form.look.models.length ? qsTr("Add a variant…") : qsTr("Choose or drop a model…")
        visible: form.look.mayAddVariant

        onTaken: files => form.look.take(form.look.key, form.look.models.length ? LookEditor.Variant : LookEditor.Models, files)
    }
    Choice {
        Accessible.name: displayText
        Layout.fillWidth: true
        displayText: qsTr("Or a built-in model")
        model: form.look.builtInModels
        objectName: "look.builtIn"
        visible: count > 0 && !form.look.hasFile

        onActivated: index => form.look.useBuiltIn(textAt(index))
    }
    ColourRow {
        colours: form.look.colours
        label: qsTr("Colour")
        objectName: "look.colour"
        tip: qsTr("Several, with commas between them, are variants.")
        usual: form.paint

        onTyped: text => refusal = form.look.setColours(text)
    }
    ColumnLayout {
        spacing: form.spacing
        visible: form.look.hasFile

        NumberRow {
            current: form.look.scale
            document: form.document
            from: 0.25
            label: qsTr("Scale")
            objectName: "look.scale"
            stepSize: 0.05
            to: 2.5
            unit: "×"

            onTyped: text => refusal = form.look.setScale(text)
        }
        NumberRow {
            current: form.look.turn
            document: form.document
            from: -180
            label: qsTr("Turn")
            objectName: "look.turn"
            stepSize: 15
            to: 180
            unit: "°"

            onTyped: text => refusal = form.look.setTurn(text)
        }
        NumberRow {
            current: form.look.lift
            document: form.document
            from: -1
            label: qsTr("Lift")
            objectName: "look.lift"
            stepSize: 0.02
            to: 1
            unit: qsTr("tiles")

            onTyped: text => refusal = form.look.setLift(text)
        }
    }
    ColumnLayout {
        spacing: form.spacing
        visible: form.look.hasFile && form.look.travels

        ThemeRow {
            label: qsTr("Length")

            Segmented {
                Layout.fillWidth: true
                current: enabled ? form.look.fit : 2
                enabled: !form.look.head && !form.look.tail
                objectName: "look.fit"
                options: [qsTr("Auto"), qsTr("Stretch"), qsTr("Repeat")]

                onChosen: index => form.look.setFit(index)
            }
        }
        End {
            label: qsTr("Head")
            path: form.look.head
            place: LookEditor.Head
        }
        End {
            label: qsTr("Tail")
            path: form.look.tail
            place: LookEditor.Tail
        }
    }

    component End: ThemeRow {
        id: end

        property string path
        property int place

        FileSlot {
            desk: form.desk
            path: end.path
            placeholder: qsTr("None")

            onCleared: form.look.clear(end.place, 0)
            onTaken: files => form.look.take(form.look.key, end.place, files)
        }
    }
}
