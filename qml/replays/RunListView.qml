pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Runs or deaths, with their notes. A click or Enter opens one on the timeline.
ColumnLayout {
    id: view

    required property RunList runs
    required property string title

    spacing: 0

    TitleRow {
        title: view.title
    }
    RowList {
        id: list

        Accessible.name: view.title
        Layout.fillHeight: true
        Layout.fillWidth: true
        model: view.runs

        delegate: ListEntry {
            id: entry

            required property string detail
            required property int index
            required property string note
            required property string title

            height: note ? 58 : 42
            highlighted: index === list.wantedRow
            objectName: view.objectName + "." + index
            verticalPadding: Theme.tiny
            width: list.width

            contentItem: ColumnLayout {
                spacing: 0

                PlainLabel {
                    Layout.fillWidth: true
                    text: entry.title
                }
                Note {
                    Layout.fillWidth: true
                    text: entry.detail
                    wrapMode: Text.NoWrap
                }
                Note {
                    Layout.fillWidth: true
                    color: Theme.text
                    text: "“" + entry.note + "”"
                    visible: entry.note !== ""
                    wrapMode: Text.NoWrap
                }
            }

            onClicked: {
                list.picked(index);
                list.entered();
            }
        }

        onCountChanged: wantedRow = -1
        onEntered: {
            if (wantedRow >= 0)
                view.runs.open(wantedRow);
        }
        onPicked: row => wantedRow = row
    }
}
