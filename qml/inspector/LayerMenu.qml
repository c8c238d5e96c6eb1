pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// All that a lane can have beyond its fields.
AppMenu {
    // In a delegate, `menu` would be the entry's own property.
    id: partMenu

    required property LanePalette choices
    required property PartEditor part

    signal definitionWanted
    signal nameWanted

    implicitWidth: 260

    MenuEntry {
        enabled: partMenu.part.mayPulse
        icon.name: "pulse"
        objectName: "part.pulse"
        text: partMenu.part.pulses ? qsTr("Remove Pulse") : qsTr("Add Pulse")

        onTriggered: partMenu.part.setPulses(!partMenu.part.pulses)
    }
    AppMenu {
        enabled: layers.count > 0
        implicitWidth: 260
        objectName: "part.addLayer"
        title: qsTr("Add Layer")

        Repeater {
            id: layers

            model: partMenu.choices.layers

            PaletteEntry {
                onChosen: partMenu.choices.addLayer(modelData)
            }
        }
    }
    MenuEntry {
        enabled: partMenu.part.isLayer
        icon.name: "delete"
        objectName: "part.remove"
        text: qsTr("Remove Layer")

        onTriggered: partMenu.part.removeLayer()
    }
    MenuRule {
    }
    MenuEntry {
        icon.name: "rename"
        objectName: "part.name"
        text: qsTr("Name the Objects")

        onTriggered: partMenu.nameWanted()
    }
    MenuEntry {
        enabled: partMenu.part.mayDefine
        icon.name: "layers"
        objectName: "part.define"
        text: partMenu.part.isLayer ? qsTr("Save as Thing…") : qsTr("Save as Lane Type…")

        onTriggered: partMenu.definitionWanted()
    }
}
