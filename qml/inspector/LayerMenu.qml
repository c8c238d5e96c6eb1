pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// All that a lane can have beyond its fields.
AppMenu {
    id: menu

    required property LanePalette choices
    required property PartEditor part

    signal definitionWanted
    signal nameWanted

    implicitWidth: 260

    MenuEntry {
        enabled: menu.part.mayPulse
        icon.name: "pulse"
        objectName: "part.pulse"
        text: menu.part.pulses ? qsTr("Remove Pulse") : qsTr("Add Pulse")

        onTriggered: menu.part.setPulses(!menu.part.pulses)
    }
    AppMenu {
        enabled: layers.count > 0
        implicitWidth: 260
        objectName: "part.addLayer"
        title: qsTr("Add Layer")

        Repeater {
            id: layers

            model: menu.choices.layers

            PaletteEntry {
                onTriggered: menu.choices.addLayer(modelData)
            }
        }
    }
    MenuEntry {
        enabled: menu.part.isLayer
        icon.name: "delete"
        objectName: "part.remove"
        text: qsTr("Remove Layer")

        onTriggered: menu.part.removeLayer()
    }
    MenuRule {
    }
    MenuEntry {
        icon.name: "rename"
        objectName: "part.name"
        text: qsTr("Name the Objects")

        onTriggered: menu.nameWanted()
    }
    MenuEntry {
        enabled: menu.part.mayDefine
        icon.name: "layers"
        objectName: "part.define"
        text: menu.part.isLayer ? qsTr("Save as Thing…") : qsTr("Save as Lane Type…")

        onTriggered: menu.definitionWanted()
    }
}
