pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// Finds any entry of the menus by a few of its words.
Popup {
    id: finder

    property var commands: []
    readonly property var matches: commands.filter(command => query.text.toLowerCase().split(" ").every(word => (command.path + " " + command.entry.text).toLowerCase().includes(word)))
    required property MenuBar menus

    function commandsIn(menu: Menu, path: string): var {
        let found = [];
        for (let index = 0; index < menu.count; ++index) {
            const entry = menu.itemAt(index) as MenuItem;
            if (entry && entry.subMenu && entry.subMenu.enabled)
                found = found.concat(commandsIn(entry.subMenu, entry.subMenu.title));
            else if (entry && entry.enabled && !entry.subMenu)
                found.push({
                        "entry": entry,
                        "path": path
                    });
        }
        return found;
    }
    function run(index: int): void {
        if (index < 0 || index >= matches.length)
            return;
        const entry = matches[index].entry;
        close();
        entry.action ? entry.action.trigger() : entry.triggered();
    }

    focus: true
    modal: true
    padding: Theme.small
    parent: Overlay.overlay
    width: 520
    x: (parent.width - width) / 2
    y: 56

    Overlay.modal: Rectangle {
        color: "#500b0c10"
    }
    background: Sheet {
    }

    onAboutToShow: {
        let found = [];
        for (let index = 0; index < menus.count; ++index)
            found = found.concat(commandsIn(menus.menuAt(index), menus.menuAt(index).title.replace("&", "")));
        commands = found;
        query.text = "";
        query.forceActiveFocus();
    }

    ColumnLayout {
        width: parent.width

        EntryField {
            id: query

            Accessible.name: placeholderText
            Layout.fillWidth: true
            iconName: "search"
            implicitHeight: 34
            objectName: "palette"
            placeholderText: qsTr("Type a command")

            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()
            onAccepted: finder.run(list.currentIndex)
            onTextChanged: list.currentIndex = 0
        }
        ListView {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count, 12, Math.floor((finder.parent.height - finder.y - 70) / Theme.controlHeight)) * Theme.controlHeight
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            highlightMoveDuration: 0
            keyNavigationWraps: true
            model: finder.matches

            ScrollBar.vertical: ThinScrollBar {
            }
            delegate: ListEntry {
                id: row

                required property int index
                required property var modelData

                highlighted: ListView.isCurrentItem
                rightPadding: Theme.large
                text: modelData.entry.text
                width: list.width

                contentItem: RowLayout {
                    Note {
                        Layout.preferredWidth: 96
                        text: row.modelData.path
                        wrapMode: Text.NoWrap
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        text: row.text
                    }
                    Note {
                        text: row.modelData.entry.action && row.modelData.entry.action.shortcut || ""
                    }
                }

                onClicked: finder.run(index)
            }
        }
        Note {
            Layout.margins: Theme.small
            text: qsTr("No command matches.")
            visible: list.count === 0
        }
    }
}
