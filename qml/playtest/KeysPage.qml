pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: page

    required property Game game
    property bool refused

    spacing: Theme.small

    GridLayout {
        columnSpacing: Theme.huge
        flow: GridLayout.TopToBottom
        rowSpacing: Theme.small
        rows: 4

        Repeater {
            model: page.game.keys

            RowLayout {
                id: binding

                required property string arrow
                required property int index
                required property string keyName
                required property string label

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                spacing: Theme.small

                Heading {
                    Layout.fillWidth: true
                    text: binding.label
                }
                KeyCap {
                    arrow: binding.arrow
                    visible: binding.arrow !== ""
                }
                GameButton {
                    Accessible.name: binding.label + ": " + binding.keyName
                    Layout.preferredWidth: 92
                    focusPolicy: Qt.StrongFocus
                    font.pixelSize: 13
                    horizontalPadding: Theme.tiny
                    implicitHeight: 38
                    mixer: page.game.mixer
                    objectName: "bind." + binding.index
                    text: checked ? qsTr("Press a key") : binding.keyName

                    Keys.onPressed: event => {
                        event.accepted = checked;
                        if (checked) {
                            page.refused = event.key !== Qt.Key_Escape && !page.game.keys.bind(binding.index, event.key);
                            checked = page.refused;
                        }
                    }
                    onActiveFocusChanged: checked = page.refused = false
                    onClicked: checked = true
                }
            }
        }
    }
    Note {
        Layout.fillHeight: true
        Layout.fillWidth: true
        color: page.refused ? Theme.danger : Theme.muted
        font.pixelSize: 12
        text: page.refused ? qsTr("That key cannot be bound. Press a letter, digit or sign, or Esc.") : qsTr("Click a key to change it. The arrows always hop.")
        verticalAlignment: Text.AlignTop
    }
    TextButton {
        text: qsTr("Restore the usual keys")

        onClicked: page.game.keys.restoreDefaults()
    }
}
