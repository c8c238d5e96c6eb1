import QtQuick
import Lanesmith

ListMenu {
    id: menu

    required property Actions actions

    MenuEntry {
        action: menu.actions.cutLanes
    }
    MenuEntry {
        action: menu.actions.copyLanes
    }
    MenuEntry {
        action: menu.actions.pasteLanes
    }
    MenuEntry {
        action: menu.actions.duplicateLanes
    }
    MenuEntry {
        action: menu.actions.removeLanes
    }
    MenuRule {
    }
    MenuEntry {
        action: menu.actions.moveLanesFurther
    }
    MenuEntry {
        action: menu.actions.moveLanesNearer
    }
}
