pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The belt, the project's own lane types and things, and the ready ones.
AppMenu {
    id: more

    required property Actions actions
    readonly property LanePalette choices: actions.editor.lanePalette

    implicitWidth: 230

    MenuEntry {
        icon.name: "belt"
        objectName: "palette.belt"
        text: more.actions.editor.lanes.labelOf("belt")

        onTriggered: more.actions.editor.lanes.add("belt")
    }
    Repeater {
        model: Array.from(more.choices.own).concat(Array.from(more.choices.ready))

        PaletteEntry {
            onChosen: more.choices.addLane(modelData)
        }
    }
    MenuRule {
    }
    MenuEntry {
        action: more.actions.showCatalogue
    }
}
