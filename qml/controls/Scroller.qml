import QtQuick
import QtQuick.Controls
import Lanesmith

// Gives its children its own size, but no less than `least`: what does not fit is scrolled to, and whatever
// has the keyboard is kept in view.
Flickable {
    id: scroller

    readonly property Item focused: Window.activeFocusItem
    property size least

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: Math.max(height, least.height)
    contentWidth: Math.max(width, least.width)
    interactive: contentHeight > height || contentWidth > width

    ScrollBar.horizontal: ThinScrollBar {
    }
    ScrollBar.vertical: ThinScrollBar {
    }

    onFocusedChanged: {
        let holder = focused;
        while (holder && holder !== contentItem)
            holder = holder.parent;
        if (holder) {
            const corner = focused.mapToItem(contentItem, 0, 0);
            contentX = Math.min(Math.max(contentX, corner.x + focused.width - width), corner.x);
            contentY = Math.min(Math.max(contentY, corner.y + focused.height - height), corner.y);
            returnToBounds();
        }
    }
}
