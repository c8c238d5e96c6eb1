pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: page

    required property Mixer mixer

    spacing: Theme.medium

    Repeater {
        model: page.mixer

        RowLayout {
            id: group

            required property int index
            required property string label
            required property bool muted
            required property real volume

            Layout.fillHeight: false
            spacing: Theme.large

            Heading {
                Layout.preferredWidth: 80
                text: group.label
            }
            Slider {
                id: slider

                Accessible.name: group.label
                Layout.fillWidth: true
                focusPolicy: Qt.TabFocus
                objectName: "volume." + group.index
                opacity: group.muted ? 0.4 : 1
                palette.dark: Theme.accent
                palette.midlight: Theme.raised
                palette.window: Theme.text
                stepSize: 0.05
                value: group.volume

                onMoved: page.mixer.setVolume(group.index, value)
                onPressedChanged: {
                    if (!pressed)
                        page.mixer.audition(group.index);
                }
            }
            Check {
                checked: group.muted
                objectName: "mute." + group.index
                text: qsTr("Mute")

                onClicked: page.mixer.setMuted(group.index, !group.muted)
            }
        }
    }
    Note {
        Layout.fillHeight: true
        Layout.fillWidth: true
        font.pixelSize: 12
        text: page.mixer.audible ? "" : qsTr("There is no audio device to play on, so the game is silent.")
        verticalAlignment: Text.AlignTop
    }
}
