pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    readonly property int cellWidth: 156
    readonly property int headWidth: 84
    required property TuneTable table

    message: qsTr("Finds values that give this window in the worst of the chunk's sampled crossings. Click a value, a lane or a heading to lock what must stay.")
    objectName: "tuneDialog"
    title: qsTr("Tune to a window")
    width: headWidth + 4 * (cellWidth + Theme.tiny) + 2 * padding + Theme.small

    buttons: [
        TextButton {
            text: qsTr("Cancel")

            onClicked: dialog.close()
        },
        TextButton {
            enabled: dialog.table.canApply && !wanted.edited
            objectName: "tune.apply"
            primary: true
            text: dialog.table.grade === Grade.Warning ? qsTr("Apply the nearest") : qsTr("Apply")

            onClicked: {
                dialog.table.apply();
                dialog.close();
            }
        }
    ]

    onOpened: wanted.forceActiveFocus()
    onVisibleChanged: table.active = visible

    RowLayout {
        spacing: Theme.tiny

        PlainLabel {
            Layout.preferredWidth: dialog.headWidth
            text: qsTr("Window")
        }
        ValueField {
            id: wanted

            Accessible.name: qsTr("Window")
            implicitWidth: 90
            objectName: "tune.window"
            unit: qsTr("ms")
            value: dialog.table.windowText

            onTyped: text => refusal = dialog.table.setWindowText(text)
        }
        Segmented {
            readonly property list<string> windows: ["150", "200", "300", "500"]

            Layout.leftMargin: Theme.small
            current: Array.from(windows).indexOf(dialog.table.windowText)
            objectName: "tune.preset"
            options: windows

            onChosen: index => dialog.table.setWindowText(windows[index])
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
    ListView {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 360)
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: dialog.table
        spacing: 3

        ScrollBar.vertical: ThinScrollBar {
        }
        delegate: TuneEntry {
            cellWidth: dialog.cellWidth
            headWidth: dialog.headWidth
            table: dialog.table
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
