import QtQuick
import Lanesmith

GradeIcon {
    id: badge

    required property string chunkId
    required property Editor editor

    Accessible.name: standing.summary
    Accessible.role: Accessible.Graphic
    grade: standing.grade
    objectName: "badge." + chunkId
    opacity: standing.stale ? 0.4 : standing.grade === Grade.Good ? 0.75 : 1
    size: 14

    ChunkStanding {
        id: standing

        check: badge.editor.fairness.check
        chunkId: badge.chunkId
    }
    HoverHandler {
        id: pointer

        margin: Theme.small
    }
    Tip {
        delay: 200
        text: standing.summary
        wanted: pointer.hovered
    }
}
