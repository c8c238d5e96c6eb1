import QtQuick
import Lanesmith

// One checkpoint: when it was collected, and how that compares with the ghost.
Pill {
    id: pill

    required property Scoreboard board
    required property int checkpoint
    readonly property var split: board.splits[checkpoint]

    Icon {
        colour: pill.split ? "#ff4f8b" : Theme.faint
        name: "flag"
    }
    Heading {
        color: pill.split ? Theme.text : Theme.muted
        text: pill.split ? pill.split.time : qsTr("Checkpoint %1").arg(pill.checkpoint + 1)
    }
    Heading {
        color: pill.split && pill.split.ahead ? Theme.good : Theme.danger
        objectName: "lead." + pill.checkpoint
        text: pill.split ? pill.split.lead : ""
        visible: text !== ""
    }
}
