pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The vehicles or logs of a lane that is placed one by one.
ColumnLayout {
    id: form

    // Too narrow for a unit in each field.
    required property bool narrow
    required property PatternEditor pattern

    spacing: Theme.tiny

    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("Each one's tick and length")
            wrapMode: Text.Wrap
        }
        IconButton {
            enabled: !form.pattern.full
            icon.name: "add"
            objectName: "pattern.add"
            text: qsTr("Add one in the widest gap")

            onClicked: form.pattern.add()
        }
    }
    Repeater {
        model: form.pattern

        RowLayout {
            id: row

            required property int index
            required property string length
            required property string phase
            required property bool special

            spacing: Theme.tiny

            ValueField {
                Accessible.name: qsTr("Tick")
                Layout.fillWidth: true
                objectName: "pattern.phase." + row.index
                unit: form.narrow ? "" : qsTr("ticks")
                value: row.phase

                onTyped: text => refusal = form.pattern.setPhase(row.index, text)
            }
            ValueField {
                Accessible.name: qsTr("Length")
                Layout.fillWidth: true
                objectName: "pattern.length." + row.index
                unit: form.narrow ? "" : qsTr("tiles")
                value: row.length

                onTyped: text => refusal = form.pattern.setLength(row.index, text)
            }
            IconButton {
                checked: row.special
                icon.name: "tune"
                objectName: "pattern.open." + row.index
                text: qsTr("Its Ranges, Name and Pulse")

                onClicked: form.pattern.open(row.index)
            }
            IconButton {
                enabled: form.pattern.count > 1
                icon.name: "close"
                text: qsTr("Remove")

                onClicked: form.pattern.remove(row.index)
            }
        }
    }
    Note {
        Layout.fillWidth: true
        text: qsTr("On the timeline, drag a bar to move it and its end to resize it. Double-click to add or remove one.")
    }
}
