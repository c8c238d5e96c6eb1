import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A click keeps the suggestion, and a second one opens it.
AbstractButton {
    id: card

    required property string details
    required property int difficulty
    required property int index
    required property bool kept
    required property bool nearest
    property bool outlined
    property bool overMore
    required property ContactSheet sheet
    required property string title
    required property string window

    Accessible.description: details
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    objectName: "suggest.card." + index
    padding: 6
    text: title

    background: Face {
        border.color: card.kept ? Theme.good : Theme.accent
        border.width: card.kept || card.outlined ? 1 : 0
        color: Theme.base
        control: card
    }
    contentItem: ColumnLayout {
        spacing: 2

        LiveThumbnail {
            Layout.bottomMargin: Theme.tiny
            Layout.fillHeight: true
            Layout.fillWidth: true
            row: card.index
            sheet: card.sheet
        }
        Heading {
            Layout.fillWidth: true
            color: card.outlined ? Theme.accent : Theme.text
            text: card.title
        }
        Note {
            Layout.fillWidth: true
            color: card.nearest ? Theme.warning : Theme.muted
            text: (card.nearest ? qsTr("Nearest: %1 · %2") : qsTr("Difficulty %1 · %2")).arg(card.difficulty).arg(card.window)
            wrapMode: Text.NoWrap
        }
        RowLayout {
            spacing: Theme.tiny

            Icon {
                colour: card.kept ? Theme.good : card.hovered ? Theme.accent : Theme.muted
                name: card.kept ? "check" : "add"
                size: 14
            }
            Note {
                Layout.fillWidth: true
                color: card.kept ? Theme.good : card.hovered ? Theme.accent : Theme.muted
                text: !card.kept ? qsTr("Keep") : card.hovered ? qsTr("Open") : qsTr("Kept")
            }
            IconButton {
                focusPolicy: Qt.NoFocus
                icon.name: "suggest"
                implicitHeight: 22
                objectName: "suggest.more." + card.index
                text: qsTr("More like this   M")

                onClicked: card.sheet.moreLike(card.index)
                onHoveredChanged: card.overMore = hovered
            }
        }
    }

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_M || event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.accepted)
            event.key === Qt.Key_M ? sheet.moreLike(index) : clicked();
    }
    onClicked: kept ? sheet.edit(index) : sheet.keep(index)

    Tip {
        text: card.details
        wanted: card.hovered && !card.pressed && !card.overMore
    }
}
