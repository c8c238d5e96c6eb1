import QtQuick
import QtQuick.Controls
import Lanesmith

// A list that the keyboard can reach. It only reports: `wantedRow` stays bound to the model, and may be -1.
ListView {
    id: list

    // What Ctrl+D does here, if anything. Likewise `removal` for Delete.
    property Action duplication
    readonly property Item focused: Window.activeFocusItem
    // Whether it scrolls to `wantedRow`.
    property bool follows: true
    property ListMenu menu
    property Action removal
    readonly property bool upright: orientation === ListView.Vertical
    property int wantedRow: -1

    signal entered
    signal picked(int row)

    function step(rows: int): void {
        if (count > 0)
            picked(Math.max(0, Math.min(count - 1, wantedRow + rows)));
    }

    Accessible.role: Accessible.List
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    currentIndex: -1
    keyNavigationEnabled: false

    ScrollBar.horizontal: ThinScrollBar {
        visible: !list.upright && size < 1
    }
    ScrollBar.vertical: ThinScrollBar {
    }

    Keys.onPressed: event => {
        const back = event.key === (upright ? Qt.Key_Up : Qt.Key_Left);
        const on = event.key === (upright ? Qt.Key_Down : Qt.Key_Right);
        const enters = focused === list && (event.key === Qt.Key_Return || event.key === Qt.Key_Enter);
        const asksForMenu = menu !== null && (event.key === Qt.Key_Menu || event.key === Qt.Key_F10 && event.modifiers === Qt.ShiftModifier);
        const action = event.key === Qt.Key_Delete ? removal : event.key === Qt.Key_D && event.modifiers === Qt.ControlModifier ? duplication : null;
        event.accepted = back || on || enters || asksForMenu || action !== null;
        if (back || on)
            step(on ? 1 : -1);
        else if (enters)
            entered();
        else if (asksForMenu)
            menu.showAt(itemAtIndex(wantedRow));
        else if (action)
            action.trigger();
    }
    onFocusedChanged: {
        if (focused && focused !== list && activeFocus) {
            const corner = focused.mapToItem(contentItem, 1, 1);
            positionViewAtIndex(indexAt(corner.x, corner.y), ListView.Contain);
        }
    }
    onWantedRowChanged: {
        if (follows)
            positionViewAtIndex(wantedRow, ListView.Contain);
    }

    Rectangle {
        anchors.fill: parent
        border.color: Theme.accent
        color: "transparent"
        opacity: 0.6
        parent: list
        radius: Theme.radius
        visible: list.focused === list
        z: 1
    }
}
