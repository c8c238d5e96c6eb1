pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// Which keys set the run going, at its start and after a rewind.
Pill {
    id: prompt

    required property Game game
    readonly property bool held: game.phase === Game.Held
    readonly property bool rewound: held && game.debrief.canRewind

    objectName: "prompt"

    Heading {
        color: Theme.accent
        rightPadding: Theme.small
        text: !prompt.game.atLastChance ? qsTr("Rewound") : qsTr("Last chance: %1").arg(prompt.game.debrief.rescue)
        visible: prompt.rewound
    }
    Repeater {
        model: ["left", "up", "down", "right"]

        KeyCap {
            required property string modelData

            arrow: modelData
        }
    }
    PlainLabel {
        text: qsTr("or")
    }
    Repeater {
        model: prompt.game.keys.hops

        KeyCap {
            required property string modelData

            text: modelData
        }
    }
    PlainLabel {
        rightPadding: Theme.small
        text: qsTr("to hop")
    }
    KeyCap {
        text: qsTr("Space")
        visible: prompt.held
    }
    PlainLabel {
        rightPadding: Theme.small
        text: qsTr("to let time run")
        visible: prompt.held
    }
    KeyCap {
        text: prompt.game.keys.rewind
        visible: prompt.rewound
    }
    PlainLabel {
        text: qsTr("a second earlier")
        visible: prompt.rewound
    }
}
