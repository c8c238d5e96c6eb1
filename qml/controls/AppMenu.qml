import QtQuick
import QtQuick.Controls
import Lanesmith

// Fill it with Actions, MenuRules and other AppMenus. The command palette lists whatever the menu bar holds.
Menu {
    implicitWidth: 290
    margins: Theme.tiny
    padding: Theme.tiny

    background: Sheet {
    }
    delegate: MenuEntry {
    }
}
