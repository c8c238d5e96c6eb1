import QtQuick
import Lanesmith

// The menu of a list: at the pointer for a right click, and at the current row for the keyboard.
AppMenu {
    function showAt(row: Item): void {
        row ? popup(row, row.width / 3, row.height) : popup(parent, Theme.large, Theme.large);
        currentIndex = 0;
    }

    implicitWidth: 250
}
