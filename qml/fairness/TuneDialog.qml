pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    readonly property bool canApply: table.canApply && (table.toDifficulty || !wanted.invalid && !(wanted.edited && wanted.unreadable))
    readonly property int cellWidth: (availableWidth - headWidth - Theme.small) / 4 - Theme.tiny
    readonly property int headWidth: Math.min(204, availableWidth / 4)
    required property TuneTable table

    function apply(): void {
        if (canApply) {
            table.apply();
            close();
        } else if (wanted.visible) {
            wanted.forceActiveFocus();
        }
    }

    message: (table.toDifficulty ? qsTr("Finds fair values for which the bots suggest this difficulty.") : qsTr("Finds values that give this window in the worst of the chunk's sampled crossings.")) + " " + qsTr("Click a value, a lane or a heading to lock what must stay.")
    objectName: "tuneDialog"
    title: table.toDifficulty ? qsTr("Tune to a difficulty") : qsTr("Tune to a window")
    width: Math.min(892, parent.width - 2 * Theme.medium)

    buttons: [
        TextButton {
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            enabled: dialog.canApply
            objectName: "tune.apply"
            primary: true
            text: dialog.table.grade === Grade.Warning ? qsTr("Apply the nearest") : qsTr("Apply")

            onClicked: dialog.apply()
        }
    ]

    onOpened: table.toDifficulty ? difficulty.focusOn(difficulty.current) : wanted.forceActiveFocus()
    onVisibleChanged: table.active = visible

    ColumnLayout {
        spacing: Theme.medium

        Keys.onEnterPressed: dialog.apply()
        Keys.onReturnPressed: dialog.apply()

        RowLayout {
            spacing: Theme.tiny

            Segmented {
                Layout.preferredWidth: dialog.headWidth
                current: dialog.table.toDifficulty ? 1 : 0
                implicitHeight: Theme.controlHeight
                objectName: "tune.aim"
                options: [qsTr("Window"), qsTr("Difficulty")]

                onChosen: index => dialog.table.toDifficulty = index === 1
            }
            Segmented {
                id: difficulty

                Layout.preferredWidth: 320
                current: dialog.table.difficulty - 1
                implicitHeight: Theme.controlHeight
                objectName: "tune.difficulty"
                options: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
                visible: dialog.table.toDifficulty

                onChosen: index => dialog.table.difficulty = index + 1
            }
            ValueField {
                id: wanted

                property bool unreadable

                Accessible.name: qsTr("Window")
                implicitWidth: 90
                objectName: "tune.window"
                unit: qsTr("ms")
                value: dialog.table.windowText
                visible: !dialog.table.toDifficulty

                // Searching as it is typed means that Enter applies what is on show.
                onTextEdited: unreadable = dialog.table.setWindowText(text) !== ""
                onTyped: text => refusal = dialog.table.setWindowText(text)
            }
            Segmented {
                readonly property list<string> windows: ["150", "200", "300", "500"]

                Layout.leftMargin: Theme.small
                current: Array.from(windows).indexOf(dialog.table.windowText)
                objectName: "tune.preset"
                options: windows
                visible: !dialog.table.toDifficulty

                onChosen: index => {
                    dialog.table.setWindowText(windows[index]);
                    wanted.showValue();
                }
            }
        }
        Row {
            Layout.bottomMargin: -Theme.small
            leftPadding: dialog.headWidth + spacing
            spacing: Theme.tiny

            Repeater {
                model: dialog.table.headings.length

                ListEntry {
                    required property int index

                    focusPolicy: Qt.TabFocus
                    font.pixelSize: Theme.smallText
                    height: 22
                    objectName: "tune.heading." + index
                    text: dialog.table.headings[index]
                    width: dialog.cellWidth

                    onClicked: dialog.table.toggleColumn(index)
                }
            }
        }
        RowList {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 360, Math.max(dialog.parent.height - 340, 2 * Theme.controlHeight))
            activeFocusOnTab: false
            objectName: "tune.lanes"
            model: dialog.table
            spacing: 3

            delegate: TuneEntry {
                cellWidth: dialog.cellWidth
                headWidth: dialog.headWidth
                table: dialog.table
            }

            Connections {
                function onProposed(row: int): void {
                    list.positionViewAtIndex(row, ListView.Contain);
                }

                target: dialog.table
            }
        }
        RowLayout {
            Layout.minimumHeight: 36
            spacing: Theme.small

            GradeIcon {
                grade: dialog.table.grade
            }
            PlainLabel {
                Layout.fillWidth: true
                objectName: "tune.outcome"
                text: dialog.table.outcome
                wrapMode: Text.Wrap
            }
        }
    }
}
