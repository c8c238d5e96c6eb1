import QtQuick
import QtQuick.Layouts
import Lanesmith

ListEntry {
    id: entry

    property string details

    Layout.fillWidth: true
    focusPolicy: Qt.TabFocus
    horizontalPadding: Theme.medium
    implicitHeight: 54

    contentItem: RowLayout {
        spacing: Theme.medium

        Icon {
            colour: Theme.accent
            name: entry.icon.name
            size: 22
        }
        ColumnLayout {
            spacing: 2

            Heading {
                Layout.fillWidth: true
                text: entry.text
            }
            Note {
                Layout.fillWidth: true
                elide: Text.ElideMiddle
                text: entry.details
                wrapMode: Text.NoWrap
            }
        }
    }
}
