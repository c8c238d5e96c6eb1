import QtQuick
import Lanesmith

// The last attempt on the chunk, or the open replay, over the timeline's tracks.
AttemptLine {
    required property Editor editor

    attempt: editor.playtest.attempt
    colour: "#ff8324"
    objectName: "attemptLine"
    outlineColour: Theme.base
    visible: attempt.shown
}
