import QtQuick
import Lanesmith

// The menu of a list: at the pointer for a right click, and at the current row for the keyboard.
AppMenu {
    function isWantedBy(key: int, modifiers: int): bool {
        return key === Qt.Key_Menu || key === Qt.Key_F10 && modifiers === Qt.ShiftModifier;
    }
    function showAt(row: Item): void {
        row ? popup(row, row.width / 3, row.height) : popup(parent, Theme.large, Theme.large);
        currentIndex = 0;
    }

    implicitWidth: 250
}
