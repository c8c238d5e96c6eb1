import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// The crossing from the playhead, beside the worst of this roll and a sample of the others.
Item {
    id: bar

    readonly property LiveCrossing crossing: editor.fairness.crossing
    required property Editor editor
    readonly property color ink: mark.colour
    // Beside the verdict. As it shrinks, the figures give way, the least needed first.
    readonly property real room: width - verdict.width
    readonly property LiveWindows windows: editor.fairness.windows

    function inkOf(grade: int): color {
        return grade === Grade.Good ? Theme.text : grade === Grade.Error ? Theme.danger : Theme.warning;
    }

    clip: true

    ChunkStanding {
        id: standing

        check: bar.editor.fairness.check
        chunkId: bar.editor.library.currentId
    }
    TuneDialog {
        id: tuneDialog

        table: bar.editor.fairness.tuning
    }
    MatchPeriodDialog {
        id: matchPeriodDialog

        periods: bar.editor.fairness.periods
    }
    Connections {
        function onMatchPeriodRequested(): void {
            matchPeriodDialog.open();
        }
        function onDifficultyTuneRequested(): void {
            tuneDialog.table.toDifficulty = true;
            tuneDialog.open();
        }
        function onTuneRequested(): void {
            tuneDialog.table.toDifficulty = false;
            tuneDialog.open();
        }

        target: bar.editor.fairness
    }
    RowLayout {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2
        visible: bar.editor.preview.showsChunk
        x: Math.max(0, Math.round((bar.width - width) / 2))

        Control {
            id: verdict

            Layout.minimumWidth: 112
            Layout.rightMargin: Theme.tiny
            hoverEnabled: true
            implicitHeight: Theme.controlHeight
            implicitWidth: implicitContentWidth + leftPadding + rightPadding
            leftPadding: 32
            opacity: bar.crossing.overdue ? 0.5 : 1
            rightPadding: Theme.medium

            background: Rectangle {
                color: Qt.rgba(bar.ink.r, bar.ink.g, bar.ink.b, 0.16)
                radius: height / 2
            }
            contentItem: Heading {
                color: bar.ink
                objectName: "verdict"
                text: bar.crossing.verdictText
            }

            GradeIcon {
                id: mark

                anchors.verticalCenter: parent.verticalCenter
                grade: bar.crossing.grade
                x: 10
            }
            Tip {
                delay: 200
                text: bar.crossing.explanation
                wanted: verdict.hovered
            }
        }
        Readout {
            caption: qsTr("fastest")
            objectName: "verdict.time"
            visible: bar.room > (standing.rolls ? 505 : 310)
            opacity: verdict.opacity
            text: bar.crossing.timeText
            tip: qsTr("How long the fastest route from the playhead takes.")
        }
        Readout {
            caption: qsTr("window")
            colour: bar.crossing.grade === Grade.Good ? Theme.text : bar.ink
            objectName: "verdict.window"
            visible: bar.room > 140
            opacity: verdict.opacity
            text: bar.crossing.windowText
            tip: qsTr("How much room for early and late hops the safest route from the playhead leaves.")
        }
        IconButton {
            checked: bar.crossing.watching
            enabled: bar.crossing.crossable
            icon.name: checked ? "stop" : "eye"
            objectName: "verdict.watch"
            visible: bar.room > 66
            text: checked ? qsTr("Stop watching   W") : qsTr("Watch the solver   W")

            onClicked: bar.crossing.watching = !bar.crossing.watching
        }
        Rectangle {
            Layout.margins: 6
            color: Theme.line
            implicitHeight: 24
            implicitWidth: 1
            visible: worst.visible
        }
        Readout {
            id: worst

            caption: bar.windows.loops ? qsTr("worst entry") : qsTr("worst in 10 min")
            clickable: text !== ""
            colour: bar.inkOf(bar.windows.worstGrade)
            objectName: "roll.worst"
            opacity: bar.windows.stale ? 0.5 : 1
            text: bar.windows.worstText
            tip: clickable ? qsTr("%1\n\nClick to go there.   Shift+W").arg(bar.windows.summary) : bar.windows.summary
            visible: bar.room > 245

            onClicked: bar.windows.goToWorst()
        }
        RowLayout {
            opacity: standing.stale ? 0.5 : 1
            spacing: 2
            visible: standing.rolls

            Readout {
                caption: standing.sampleSize > 0 ? qsTr("of %1 sampled").arg(standing.sampleSize) : qsTr("of the sample")
                objectName: "sample.share"
                text: standing.shareText
                tip: standing.summary
                visible: bar.room > 345
            }
            Readout {
                caption: qsTr("worst sampled")
                clickable: standing.sampleSize > 0
                colour: bar.inkOf(standing.worstGrade)
                objectName: "sample.worst"
                text: standing.worstText
                tip: qsTr("The narrowest window in a sample of seeds and entries. Others can be worse. Click to go to its seed, time and column.")
                visible: bar.room > 440

                onClicked: bar.editor.fairness.showWorstSampled()
            }
        }
        IconButton {
            icon.name: "tune"
            objectName: "verdict.tune"
            visible: bar.room > 36
            text: qsTr("Tune to a window…   Ctrl+T")

            onClicked: bar.editor.fairness.tuneRequested()
        }
    }
}
