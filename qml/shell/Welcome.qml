pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

Rectangle {
    id: welcome

    required property Actions actions
    readonly property ProjectFiles files: actions.editor.files

    color: Theme.panel

    ColumnLayout {
        anchors.centerIn: parent
        spacing: Theme.huge
        width: 760

        RowLayout {
            spacing: Theme.large

            Image {
                source: "qrc:/icons/lanesmith.svg"
                sourceSize.width: 72
            }
            ColumnLayout {
                Heading {
                    font.pixelSize: 30
                    text: "Lanesmith"
                }
                PlainLabel {
                    color: Theme.muted
                    text: qsTr("Build the lanes of an endless crossing game, with proof that they can be crossed.")
                }
            }
        }
        RowLayout {
            spacing: Theme.huge

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1
                spacing: Theme.tiny

                WelcomeEntry {
                    details: qsTr("A new project, and a two-minute guide")
                    icon.name: "flag"
                    objectName: "welcome.guide"
                    text: qsTr("Make your first chunk")

                    onClicked: {
                        welcome.actions.guideWanted = true;
                        welcome.actions.newProject.trigger();
                    }
                }
                WelcomeEntry {
                    details: qsTr("Chunks and scenarios to play, as a copy of your own")
                    icon.name: "road"
                    objectName: "welcome.samples"
                    text: qsTr("Open the samples")

                    onClicked: welcome.actions.dialogs.openSamples()
                }
                WelcomeEntry {
                    details: welcome.actions.newProject.shortcut
                    icon.name: "add"
                    objectName: "welcome.new"
                    text: qsTr("New project")

                    onClicked: welcome.actions.newProject.trigger()
                }
                WelcomeEntry {
                    details: welcome.actions.openProject.shortcut
                    icon.name: "folder"
                    text: qsTr("Open a project")

                    onClicked: welcome.actions.openProject.trigger()
                }
                WelcomeEntry {
                    details: welcome.actions.editor.document.name
                    icon.name: "left"
                    text: qsTr("Back to the project")
                    visible: welcome.actions.editor.document.open

                    onClicked: welcome.actions.welcomeWanted = false
                }
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1
                spacing: Theme.tiny

                Heading {
                    Layout.margins: Theme.small
                    text: qsTr("Recent")
                }
                Repeater {
                    model: Array.from(welcome.files.recent).slice(0, 5)

                    WelcomeEntry {
                        required property int index
                        required property string modelData

                        details: modelData
                        icon.name: "folder"
                        objectName: "welcome.recent." + index
                        text: modelData.split("/").pop()

                        onClicked: welcome.actions.dialogs.openRecent(index)
                    }
                }
                Note {
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.small
                    text: qsTr("The projects that you open are listed here.")
                    wrapMode: Text.NoWrap
                    visible: welcome.files.recent.length === 0
                }
            }
        }
    }
}
