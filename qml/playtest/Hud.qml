pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// Score, time, coins and the record, in the top corners.
Item {
    id: hud

    readonly property Scoreboard board: game.scoreboard
    // In a low window the end card reaches the pills on the right.
    required property real coveredFrom
    required property Game game

    ColumnLayout {
        spacing: 6
        x: Theme.huge
        y: Theme.medium

        GameText {
            font.pixelSize: hud.board.timed ? 52 : 68
            objectName: "score"
            text: hud.board.timed ? hud.board.timeText : hud.board.score
        }
        LevelPills {
            board: hud.board
            visible: hud.board.level
        }
        Pill {
            visible: hud.board.bestText !== ""

            Heading {
                color: Theme.accent
                font.pixelSize: 15
                objectName: "best"
                text: qsTr("Best %1").arg(hud.board.bestText)
            }
            Heading {
                objectName: "outdated"
                text: qsTr("·  ghost from an older version")
                visible: hud.board.ghostOutdated && !hud.board.newBest
            }
        }
        Pill {
            visible: hud.board.missed !== ""

            Icon {
                colour: Theme.warning
                name: "warning"
            }
            Heading {
                color: Theme.warning
                font.pixelSize: 15
                objectName: "missed"
                text: hud.board.missed
            }
        }
        Repeater {
            // A long course shows those around the next.
            model: Math.min(hud.board.checkpointCount, 6)

            SplitPill {
                required property int index

                board: hud.board
                checkpoint: index + Math.max(0, Math.min(hud.board.splits.length - 4, hud.board.checkpointCount - 6))
            }
        }
    }
    ColumnLayout {
        anchors.right: parent.right
        anchors.rightMargin: Theme.huge
        spacing: 6
        y: Theme.huge

        RowLayout {
            Layout.alignment: Qt.AlignRight
            spacing: Theme.small

            Pill {
                Layout.fillHeight: true
                Layout.rightMargin: Theme.tiny
                radius: 21

                Icon {
                    colour: "#ffd21f"
                    name: "coin"
                    size: 22
                }
                GameText {
                    color: "#ffd21f"
                    font.pixelSize: 22
                    objectName: "coins"
                    text: hud.board.coins.toFixed(0)
                }
            }
            GameButton {
                Accessible.name: qsTr("Pause")
                focusPolicy: Qt.NoFocus
                icon.name: "pause"
                keyName: hud.game.keys.pause
                mixer: hud.game.mixer
                objectName: "pause"

                onClicked: hud.game.paused = true
            }
        }
        Pill {
            Layout.alignment: Qt.AlignRight
            opacity: Theme.huge + y + height < hud.coveredFrom ? 1 : 0

            PlainLabel {
                Layout.maximumWidth: hud.width / 3
                text: hud.game.title
            }
        }
        Pill {
            Layout.alignment: Qt.AlignRight
            objectName: "practice"
            opacity: Theme.huge + y + height < hud.coveredFrom ? 1 : 0
            visible: hud.board.practice || hud.game.watching

            PlainLabel {
                Layout.maximumWidth: hud.width / 4
                maximumLineCount: 6
                wrapMode: Text.Wrap
                text: hud.game.note ? "“" + hud.game.note + "”" : hud.game.watching ? qsTr("Replay") : qsTr("Practice: sets no record")
            }
        }
    }
}
