pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The chunk's lanes, far at the top as on the playfield.
ColumnLayout {
    id: panel

    required property Actions actions
    // While lanes are dragged: how many rows lie above the place where they would land.
    property int dropRow: -1
    readonly property LaneList lanes: actions.editor.lanes
    readonly property int rowHeight: 30

    signal fieldsWanted

    function takeKeyboard(): void {
        list.forceActiveFocus();
    }

    spacing: 0

    PanelHeader {
        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
            text: qsTr("Lanes")
        }
        IconButton {
            checked: !panel.lanes.paintsRocks
            icon.name: "tree"
            text: qsTr("Paint trees on grass")

            onClicked: panel.lanes.paintsRocks = false
        }
        IconButton {
            Layout.rightMargin: Theme.small
            checked: panel.lanes.paintsRocks
            icon.name: "rock"
            objectName: "paintRocks"
            text: qsTr("Paint rocks on grass")

            onClicked: panel.lanes.paintsRocks = true
        }
        IconButton {
            action: panel.actions.duplicateLanes
        }
        IconButton {
            action: panel.actions.removeLanes
        }
    }
    RowList {
        id: list

        Accessible.name: qsTr("Lanes")
        Layout.fillHeight: true
        Layout.fillWidth: true
        // A row that is being dragged must outlive its leaving the view.
        cacheBuffer: panel.dropRow < 0 ? 0 : contentHeight
        follows: false
        model: panel.lanes
        objectName: "lanes"
        wantedRow: panel.lanes.currentRow

        menu: LaneMenu {
            actions: panel.actions
        }
        delegate: LaneEntry {
            editor: panel.actions.editor
            height: panel.rowHeight
            width: list.width

            onDragged: y => {
                panel.dropRow = Math.max(0, Math.min(list.count, Math.round(index + y / panel.rowHeight)));
                list.positionViewAtIndex(Math.min(panel.dropRow, list.count - 1), ListView.Contain);
            }
            onDropped: taken => {
                if (taken)
                    panel.lanes.moveBefore(list.count - panel.dropRow);
                panel.dropRow = -1;
            }
            onMenuWanted: {
                list.forceActiveFocus();
                panel.lanes.grab(lane, Qt.NoModifier);
                list.menu.popup();
            }
            onTouched: list.forceActiveFocus()
        }

        Keys.onDownPressed: event => panel.lanes.pickNext(-1, event.modifiers)
        Keys.onEscapePressed: panel.lanes.pick(-1, Qt.NoModifier)
        Keys.onUpPressed: event => panel.lanes.pickNext(1, event.modifiers)
        onEntered: panel.fieldsWanted()
        onWantedRowChanged: {
            if (!panel.actions.editor.document.inGesture)
                reveal.request();
        }

        Rectangle {
            color: Theme.accent
            height: 2
            parent: list.contentItem
            visible: panel.dropRow >= 0 && panel.actions.editor.document.inGesture
            width: list.width
            y: list.originY + Math.max(0, panel.dropRow * panel.rowHeight - 2)
            z: 2
        }
        EmptyState {
            advice: qsTr("Add one with the buttons below, or the keys 1 to 6.")
            iconName: "road"
            parent: list
            title: qsTr("No lanes yet")
            visible: list.count === 0
        }
    }
    AddLaneBar {
        Layout.fillWidth: true
        actions: panel.actions
    }
    CatalogueDialog {
        id: catalogue

        desk: panel.actions.editor.scenarios
    }
    Connections {
        function onCatalogueWanted(): void {
            catalogue.open();
        }

        target: panel.actions
    }
    Later {
        id: reveal

        onDue: list.positionViewAtIndex(list.wantedRow, ListView.Contain)
    }
}
