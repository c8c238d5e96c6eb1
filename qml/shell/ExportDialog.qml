pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property Exporter exporter

    title: exporter.makesPage ? qsTr("Export a playtest") : qsTr("Export a pack")
    width: 680

    buttons: [
        TextButton {
            objectName: "export.close"
            text: qsTr("Close")

            onClicked: dialog.close()
        },
        TextButton {
            enabled: dialog.exporter.mayExport
            icon.name: "export"
            objectName: "export.write"
            primary: true
            text: qsTr("Export")

            onClicked: dialog.exporter.write()
        }
    ]

    onAboutToShow: {
        exporter.prepare();
        path.forceActiveFocus();
    }

    Note {
        Layout.fillWidth: true
        color: Theme.warning
        font.pixelSize: Theme.usualText
        objectName: "export.obstacle"
        text: dialog.exporter.obstacle
        visible: text !== ""
    }
    Labelled {
        label: qsTr("File")
        note: dialog.exporter.makesPage ? qsTr("One web page that plays in a browser, with no network. Testers send back the file that it downloads.") : ""

        EntryField {
            id: path

            Accessible.name: qsTr("File")
            Layout.fillWidth: true
            objectName: "export.path"
            text: dialog.exporter.path

            onAccepted: dialog.exporter.write()
            onTextEdited: dialog.exporter.path = text
        }
        TextButton {
            objectName: "export.browse"
            text: qsTr("Browse…")

            onClicked: browser.browse(dialog.exporter.folder, dialog.exporter.url)
        }
    }
    Labelled {
        label: qsTr("Scenarios")
        note: dialog.exporter.chosen.length ? qsTr("It holds these, and the chunks that they draw.") : qsTr("With none ticked, it holds the whole project.")
        visible: scenarios.count > 0

        GridView {
            id: scenarios

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 4 * cellHeight)
            boundsBehavior: Flickable.StopAtBounds
            cellHeight: 26
            cellWidth: Math.floor(width / 3)
            clip: true
            model: dialog.exporter.scenarios.length

            ScrollBar.vertical: ThinScrollBar {
            }
            delegate: Check {
                required property int index

                checked: Array.from(dialog.exporter.chosen).includes(text)
                objectName: "export." + text
                text: dialog.exporter.scenarios[index] || ""
                width: scenarios.cellWidth - Theme.small

                onClicked: dialog.exporter.toggle(text)
            }
        }
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 64
        Layout.preferredHeight: 150
        color: Theme.base
        radius: Theme.radius

        PlainLabel {
            id: summary

            objectName: "export.summary"
            padding: Theme.small
            text: dialog.exporter.summary
            width: parent.width
        }
        ListView {
            id: problems

            anchors.fill: parent
            anchors.margins: Theme.small
            anchors.topMargin: summary.height
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            model: dialog.exporter
            spacing: 6

            ScrollBar.vertical: ThinScrollBar {
            }
            delegate: ProblemLine {
                required property bool isError
                required property string words

                grave: isError
                text: words
                width: problems.width - Theme.medium
            }
        }
    }
    RowLayout {
        spacing: Theme.huge

        Check {
            checked: dialog.exporter.offersRewind
            objectName: "export.rewind"
            text: qsTr("Offer rewind")
            visible: dialog.exporter.makesPage

            onClicked: dialog.exporter.offersRewind = !checked
        }
        Check {
            checked: dialog.exporter.offersAdvice
            objectName: "export.advice"
            text: qsTr("Offer advice after a death")
            visible: dialog.exporter.makesPage

            onClicked: dialog.exporter.offersAdvice = !checked
        }
        Check {
            checked: dialog.exporter.withLooks
            objectName: "export.looks"
            text: qsTr("With models and sounds")
            visible: !dialog.exporter.makesPage

            onClicked: dialog.exporter.withLooks = !checked
        }
        Check {
            checked: dialog.exporter.exportsOnSave
            objectName: "export.onSave"
            text: qsTr("Export again on every save")
            visible: !dialog.exporter.makesPage

            onClicked: dialog.exporter.exportsOnSave = !checked
        }
        Check {
            checked: dialog.exporter.forced
            objectName: "export.force"
            text: qsTr("Export despite the errors")
            visible: dialog.exporter.needsForce

            onClicked: dialog.exporter.forced = !checked
        }
    }
    Note {
        Layout.fillWidth: true
        color: dialog.exporter.written ? Theme.good : Theme.danger
        font.pixelSize: 12
        objectName: dialog.exporter.written ? "export.written" : "export.failure"
        text: dialog.exporter.written || dialog.exporter.failure
        visible: text !== ""
    }
    SaveBrowser {
        id: browser

        nameFilters: [dialog.exporter.makesPage ? qsTr("Web pages (*.html)") : qsTr("Packs (*.pack.json)")]
        title: dialog.exporter.makesPage ? qsTr("Name the page") : qsTr("Name the pack")

        onAccepted: {
            dialog.exporter.choose(selectedFile);
            path.forceActiveFocus();
        }
    }
    ReplaceQuestion {
        id: replacing

        onAgreed: dialog.exporter.write(true)
    }
    Connections {
        function onFileInTheWay(file: string): void {
            replacing.ask(file);
        }

        target: dialog.exporter
    }
}
