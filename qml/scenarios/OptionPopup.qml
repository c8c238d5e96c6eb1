pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// The options of a chip. Typing narrows them, and a long list shows a field for that.
Popup {
    id: popup

    readonly property list<string> matches: Array.from(options).filter(option => option.toLowerCase().includes(search.text.toLowerCase()))
    property list<string> options

    signal chosen(int index)

    function choose(match: int): void {
        if (match >= 0 && match < matches.length) {
            const index = Array.from(options).indexOf(matches[match]);
            close();
            chosen(index);
        }
    }
    function offer(chip: Item, current: string): void {
        parent = chip;
        search.text = "";
        open();
        list.currentIndex = Math.max(Array.from(options).indexOf(current), 0);
        search.forceActiveFocus();
    }

    focus: true
    margins: Theme.small
    padding: Theme.tiny
    width: 250
    y: 26

    background: Sheet {
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        EntryField {
            id: search

            readonly property bool wanted: popup.options.length > 12 || text !== ""

            Accessible.name: placeholderText
            Layout.bottomMargin: wanted ? Theme.tiny : 0
            Layout.fillWidth: true
            Layout.preferredHeight: wanted ? implicitHeight : 0
            iconName: "search"
            opacity: wanted ? 1 : 0
            placeholderText: qsTr("Search")

            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()
            onAccepted: popup.choose(list.currentIndex)
            onTextEdited: list.currentIndex = 0
        }
        ListView {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Math.min(count, 12) * Theme.controlHeight, list.Window.height - 80)
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            highlightMoveDuration: 0
            model: popup.matches.length

            ScrollBar.vertical: ThinScrollBar {
            }
            delegate: ListEntry {
                required property int index

                highlighted: ListView.isCurrentItem
                objectName: "option." + text
                text: popup.matches[index] || ""
                width: list.width

                onClicked: popup.choose(index)
            }
        }
    }
}
