pragma ComponentBehavior: Bound
import QtQml.Models
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// The menus, the seed, the verdict and the way into a playtest.
Rectangle {
    id: bar

    required property Actions actions
    required property Editor editor
    required property Workspace workspace

    color: Theme.base

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.tiny
        anchors.rightMargin: Theme.small
        spacing: Theme.tiny

        MenuBar {
            id: menuBar

            property bool showsLetters: Array.from(contentChildren).some(entry => (entry as MenuBarItem).highlighted && !(entry as MenuBarItem).hovered)

            background: null

            delegate: MenuBarItem {
                id: item

                // A menu that closes under the pointer would leave the bar opening others on hover.
                hoverEnabled: !(menu && menu.visible)
                implicitHeight: Theme.controlHeight
                leftPadding: 7
                objectName: "menu." + text.replace("&", "")
                rightPadding: 7
                verticalPadding: 0

                background: Rectangle {
                    color: item.highlighted ? Theme.control : "transparent"
                    radius: Theme.radius
                }
                contentItem: PlainLabel {
                    // While the keyboard is in the menus, each shows the letter that opens it with Alt.
                    text: item.text.replace(/&(.)/, menuBar.showsLetters ? "<u>$1</u>" : "$1")
                    textFormat: Text.StyledText
                }
            }

            FileMenu {
                actions: bar.actions
            }
            EditMenu {
                actions: bar.actions
            }
            ChunkMenu {
                actions: bar.actions
            }
            ScenarioMenu {
                actions: bar.actions
            }
            FairnessMenu {
                actions: bar.actions
            }
            ViewMenu {
                actions: bar.actions
                workspace: bar.workspace
            }
            PlayMenu {
                id: playMenu

                editor: bar.editor
            }
            HelpMenu {
                actions: bar.actions

                onManualWanted: {
                    manual.active = true;
                    const opened = manual.object as ManualWindow;
                    opened.show();
                    opened.requestActivate();
                }
                onPaletteWanted: commands.open()
            }
        }
        Spring {
            visible: !bar.actions.editing
        }
        VerdictBar {
            Layout.fillHeight: true
            Layout.fillWidth: true
            editor: bar.editor
            visible: bar.actions.editing
        }
        ValueField {
            Accessible.name: qsTr("Seed")
            implicitWidth: bar.width < 1100 ? 76 : 96
            objectName: "seed"
            unit: bar.width < 1100 && value.length > 3 ? "" : qsTr("seed")
            value: bar.editor.preview.seedText
            visible: bar.actions.editing

            onTyped: text => refusal = bar.editor.preview.setSeedText(text)
        }
        IconButton {
            action: bar.actions.rollSeed
            objectName: "rollSeedButton"
            visible: bar.actions.editing
        }
        TextButton {
            action: playMenu.playtest
            objectName: "playtestButton"
            primary: true
            tip: action.shortcut
            visible: !bar.actions.welcoming
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: 1
        width: parent.width
    }
    Shortcut {
        sequence: "F10"

        onActivated: (menuBar.itemAt(0) as MenuBarItem).triggered()
    }
    Instantiator {
        id: manual

        active: false

        ManualWindow {
        }
    }
    CommandPalette {
        id: commands

        menus: menuBar
    }
}
