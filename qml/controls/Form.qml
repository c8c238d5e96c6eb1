import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A column that scrolls, and keeps whatever has the keyboard in view.
Flickable {
    id: form

    default property alias content: column.data
    readonly property Item focused: Window.activeFocusItem
    property alias spacing: column.spacing

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.implicitHeight + 2 * Theme.medium

    ScrollBar.vertical: ThinScrollBar {
    }

    onFocusedChanged: {
        let holder = focused;
        while (holder && holder !== column)
            holder = holder.parent;
        if (holder) {
            const top = focused.mapToItem(column, 0, 0).y;
            contentY = Math.max(0, Math.min(contentY, top), top + focused.height + 2 * Theme.medium - height);
        }
    }

    ColumnLayout {
        id: column

        spacing: Theme.medium
        width: form.width - 2 * Theme.medium
        x: Theme.medium
        y: Theme.medium
    }
}
