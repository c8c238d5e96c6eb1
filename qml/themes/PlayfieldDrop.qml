import QtQuick
import Lanesmith

// Gives a dropped model to whatever is drawn under it, and says beforehand what that is.
ArtDrop {
    id: area

    required property Playfield playfield

    onTaken: files => desk.dropAt(playfield, at, files)

    Sheet {
        height: Theme.controlHeight
        visible: area.containsDrag
        width: target.implicitWidth + 2 * Theme.medium
        x: Math.max(0, Math.min(area.at.x - width / 2, area.width - width))
        y: Math.max(0, area.at.y - height - Theme.huge)

        Heading {
            id: target

            anchors.centerIn: parent
            objectName: "dropTarget"
            text: area.containsDrag ? area.desk.labelAt(area.playfield, area.at) : ""
        }
    }
}
