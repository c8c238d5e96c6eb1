import QtQuick
import Lanesmith

ListMenu {
    id: menu

    required property Actions actions

    MenuEntry {
        action: menu.actions.duplicateScenario
    }
    MenuEntry {
        action: menu.actions.removeScenario
    }
    MenuRule {
    }
    MenuEntry {
        action: menu.actions.addScenario
    }
}
