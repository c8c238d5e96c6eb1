pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The belt, the project's own lane types and things, and the ready ones.
AppMenu {
    id: menu

    required property Actions actions
    readonly property LanePalette choices: actions.editor.lanePalette

    implicitWidth: 230

    MenuEntry {
        icon.name: "belt"
        objectName: "palette.belt"
        text: menu.actions.editor.lanes.labelOf("belt")

        onTriggered: menu.actions.editor.lanes.add("belt")
    }
    Repeater {
        model: Array.from(menu.choices.own).concat(Array.from(menu.choices.ready))

        PaletteEntry {
            onTriggered: menu.choices.addLane(modelData)
        }
    }
    MenuRule {
    }
    MenuEntry {
        action: menu.actions.showCatalogue
    }
}
