import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// The crossing from the playhead, beside the chunk's sample.
Item {
    id: bar

    readonly property LiveCrossing crossing: editor.fairness.crossing
    required property Editor editor
    readonly property color ink: mark.colour
    // Beside the verdict. As it shrinks, the figures give way, the least needed first.
    readonly property real room: width - verdict.width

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
        function onTuneRequested(): void {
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
            visible: bar.room > 375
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
        RowLayout {
            opacity: standing.stale ? 0.5 : 1
            spacing: 2

            Readout {
                caption: standing.sampleSize > 0 ? qsTr("of %1 sampled").arg(standing.sampleSize) : qsTr("of the sample")
                objectName: "sample.share"
                visible: bar.room > 310
                text: standing.shareText
                tip: standing.summary
            }
            Readout {
                id: worst

                caption: qsTr("worst")
                visible: bar.room > 215
                clickable: standing.sampleSize > 0
                colour: standing.worstGrade === Grade.Good ? Theme.text : standing.worstGrade === Grade.Error ? Theme.danger : Theme.warning
                objectName: "sample.worst"
                text: standing.worstText
                tip: qsTr("The narrowest window in the sample. Click to go to its seed, time and column.")

                onClicked: bar.editor.fairness.showWorstCase()
            }
            Readout {
                caption: qsTr("median")
                objectName: "sample.median"
                visible: bar.room > 440
                text: standing.medianText
                tip: qsTr("Half of the sampled crossings have a narrower window, and half a wider one.")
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
