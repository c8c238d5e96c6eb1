pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A brief, and a sheet of chunks that fills as they are found.
Workbench {
    id: dialog

    required property Editor editor
    readonly property ContactSheet sheet: editor.suggestions

    document: editor.document
    tallest: 730
    objectName: "suggestDialog"
    title: sheet.form.likeTitle === "" ? qsTr("Suggest chunks") : qsTr("More like %1").arg(sheet.form.likeTitle)
    visible: sheet.open

    buttons: [
        GradeIcon {
            grade: dialog.sheet.busy ? Grade.Unknown : dialog.sheet.fallsShort ? Grade.Warning : Grade.Good
        },
        PlainLabel {
            Layout.fillWidth: true
            maximumLineCount: 3
            objectName: "suggest.status"
            text: dialog.sheet.status
            wrapMode: Text.Wrap
        },
        TextButton {
            icon.name: "left"
            objectName: "suggest.back"
            text: qsTr("Back")
            tip: qsTr("To the sheet before this one")
            visible: dialog.sheet.canGoBack

            onClicked: dialog.sheet.goBack()
        },
        TextButton {
            icon.name: "dice"
            objectName: "suggest.others"
            text: qsTr("Others")
            tip: qsTr("Search again for the same brief")

            onClicked: dialog.sheet.form.nextSeed()
        },
        TextButton {
            enabled: dialog.sheet.canKeepAll
            objectName: "suggest.keepAll"
            text: qsTr("Keep all")

            onClicked: dialog.sheet.keepAll()
        },
        TextButton {
            objectName: "suggest.done"
            primary: true
            text: qsTr("Done")

            onClicked: dialog.sheet.close()
        }
    ]

    onClosed: sheet.close()
    onOpened: grid.forceActiveFocus()

    RowLayout {
        spacing: Theme.small

        BriefPanel {
            Layout.bottomMargin: -Theme.small
            Layout.fillHeight: true
            Layout.leftMargin: -Theme.medium
            Layout.preferredWidth: 292
            Layout.topMargin: -Theme.small
            brief: dialog.sheet.form
            library: dialog.editor.library
        }
        GridView {
            id: grid

            readonly property int columns: Math.max(2, Math.min(6, Math.floor(width / 150)))

            Accessible.name: qsTr("Suggestions")
            Accessible.role: Accessible.List
            Layout.fillHeight: true
            Layout.fillWidth: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            cellHeight: Math.max(Math.min(Math.floor(height / 2), cellWidth + 116), 200)
            cellWidth: Math.floor(width / columns)
            clip: true
            model: dialog.sheet
            objectName: "suggest.sheet"

            ScrollBar.vertical: ThinScrollBar {
            }
            delegate: SuggestionCard {
                height: grid.cellHeight - Theme.small
                outlined: grid.activeFocus && GridView.isCurrentItem
                sheet: dialog.sheet
                width: grid.cellWidth - Theme.small

                onPressed: grid.currentIndex = index
            }

            EmptyState {
                advice: dialog.sheet.busy ? qsTr("The solver and the bots try each draft before it is shown.") : qsTr("Loosen the brief, and the search starts again.")
                iconName: "suggest"
                parent: grid
                title: dialog.sheet.busy ? qsTr("Searching…") : qsTr("Nothing was found")
                visible: grid.count === 0
            }
        }
    }
}
