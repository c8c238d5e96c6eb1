pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    required property Actions actions
    readonly property bool hasKeyboard: list.activeFocus
    readonly property Library library: actions.editor.library

    function search(): void {
        searchField.forceActiveFocus();
        searchField.selectAll();
    }

    spacing: 0

    EntryField {
        id: searchField

        Accessible.name: placeholderText
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.tiny
        Layout.margins: Theme.small
        iconName: "search"
        objectName: "search"
        placeholderText: qsTr("Search chunks")
        text: panel.library.search

        Keys.onDownPressed: accepted()
        Keys.onEscapePressed: {
            panel.library.clearFilters();
            list.forceActiveFocus();
        }
        onAccepted: {
            panel.library.selectRow(0);
            list.forceActiveFocus();
        }
        onTextEdited: panel.library.search = text
    }
    LibraryFilters {
        Layout.margins: Theme.small
        Layout.topMargin: 0
        library: panel.library
    }
    RowList {
        id: list

        Accessible.name: qsTr("Chunks")
        Layout.fillHeight: true
        Layout.fillWidth: true
        duplication: panel.actions.duplicateChunk
        model: panel.library
        objectName: "library"
        removal: panel.actions.removeChunk
        wantedRow: panel.library.currentRow

        menu: LibraryMenu {
            actions: panel.actions
        }
        delegate: LibraryEntry {
            editor: panel.actions.editor
            highlighted: index === list.wantedRow
            width: list.width

            onClicked: {
                list.forceActiveFocus();
                panel.library.selectRow(index);
            }
            onDoubleClicked: panel.actions.renameChunk.trigger()
            onMenuWanted: {
                clicked();
                if (chunkId !== "")
                    list.menu.popup();
            }
        }

        onHeightChanged: positionViewAtIndex(wantedRow, ListView.Contain)
        onPicked: row => panel.library.selectRow(row)

        EmptyState {
            advice: panel.library.filtered ? qsTr("Search looks in names, ids and tags.") : qsTr("A chunk is a few lanes that a run places as one piece. Add one below.")
            iconName: panel.library.filtered ? "search" : "grass"
            parent: list
            title: panel.library.filtered ? qsTr("No chunk matches") : qsTr("No chunks yet")
            visible: list.count === 0
        }
    }
    PanelFooter {
        IconButton {
            action: panel.actions.addChunk
            objectName: "addChunkButton"
        }
        IconButton {
            action: panel.actions.duplicateChunk
        }
        IconButton {
            action: panel.actions.renameChunk
        }
        IconButton {
            action: panel.actions.suggestChunks
            objectName: "suggestButton"
        }
        Spring {
        }
        IconButton {
            action: panel.actions.removeChunk
        }
    }
}
