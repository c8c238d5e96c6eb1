import QtQuick
import Lanesmith

ListMenu {
    id: menu

    required property Actions actions

    MenuEntry {
        action: menu.actions.renameChunk
    }
    MenuEntry {
        action: menu.actions.duplicateChunk
    }
    MenuEntry {
        action: menu.actions.mirrorChunk
    }
    MenuEntry {
        action: menu.actions.reverseChunk
    }
    MenuEntry {
        action: menu.actions.removeChunk
    }
    MenuRule {
    }
    MenuEntry {
        action: menu.actions.addChunk
    }
    MenuEntry {
        action: menu.actions.moreLikeThis
    }
}
