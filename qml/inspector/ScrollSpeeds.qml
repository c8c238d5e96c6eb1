pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: gears

    // Too narrow for a unit in each field.
    required property bool narrow
    required property RulesPage rules

    spacing: Theme.tiny

    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            text: gears.narrow ? qsTr("Lead in rows, and scroll speed in rows/s") : qsTr("Scroll speed, from a lead of")
            wrapMode: Text.Wrap
        }
        IconButton {
            enabled: gears.rules.canAddGear
            icon.name: "add"
            text: qsTr("Add a speed")

            onClicked: gears.rules.addGear()
        }
    }
    Repeater {
        model: gears.rules.leads.length

        RowLayout {
            id: gear

            required property int index

            spacing: Theme.tiny

            ValueField {
                Accessible.name: qsTr("Lead")
                Layout.fillWidth: true
                enabled: gear.index > 0
                unit: gears.narrow ? "" : qsTr("rows")
                value: gears.rules.leads[gear.index] || ""

                onTyped: text => refusal = gears.rules.setLead(gear.index, text)
            }
            ValueField {
                Accessible.name: qsTr("Scroll speed")
                Layout.fillWidth: true
                unit: gears.narrow ? "" : qsTr("rows/s")
                value: gears.rules.speeds[gear.index] || ""

                onTyped: text => refusal = gears.rules.setSpeed(gear.index, text)
            }
            IconButton {
                enabled: gear.index > 0
                icon.name: "close"
                text: qsTr("Remove")

                onClicked: gears.rules.removeGear(gear.index)
            }
        }
    }
}
