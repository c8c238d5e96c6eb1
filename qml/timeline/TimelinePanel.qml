pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// A time-space diagram: one track a lane, with time running to the right.
Item {
    id: panel

    required property Editor editor
    readonly property int headingWidth: editor.lanes.named ? 152 : 116
    readonly property int rulerHeight: 24
    readonly property int stripHeight: 14
    readonly property Timeline timeline: editor.timeline
    // Tracks share the height, as long as that leaves them easy to hit.
    readonly property int trackHeight: Math.max(17, Math.min(34, (height - rulerHeight - timeline.tracks.extraStrips * stripHeight) / Math.max(headings.count, 1)))

    clip: true

    RowList {
        id: headings

        // A list only guesses at the heights of rows that are out of view, so this goes by one that is in it.
        readonly property real scrolled: {
            const row = contentHeight > 0 ? indexAt(0, Math.max(contentY, originY)) : -1;
            const heading = itemAtIndex(row);
            return heading ? row * panel.trackHeight + panel.timeline.tracks.extraStripsBefore(row) * panel.stripHeight + contentY - heading.y : 0;
        }

        Accessible.name: qsTr("Tracks")
        follows: !tracks.pressed
        wantedRow: panel.editor.lanes.currentRow
        height: parent.height - y
        model: panel.timeline.tracks
        width: panel.headingWidth
        y: panel.rulerHeight

        delegate: TrackHeading {
            stripHeight: panel.stripHeight
            trackHeight: panel.trackHeight
            width: headings.width

            onPicked: modifiers => panel.editor.lanes.pick(lane, modifiers)
        }

        // The player starts at the bottom.
        onCountChanged: reveal.request()
        onPicked: row => panel.editor.lanes.pick(count - 1 - row, Qt.NoModifier)
    }
    TimelineCanvas {
        id: diagram

        accentColour: Theme.accent
        anchors.left: headings.right
        anchors.right: parent.right
        clip: true
        warningColour: Theme.caution
        font.pixelSize: Theme.smallText
        height: parent.height
        lineColour: Theme.line
        objectName: "timeline"
        rulerHeight: panel.rulerHeight
        scrollY: headings.scrolled
        stripHeight: panel.stripHeight
        textColour: Theme.muted
        timeline: panel.timeline
        trackHeight: panel.trackHeight

        onWidthChanged: timeline.width = width

        TrackArea {
            id: tracks

            anchors.fill: parent
            canvas: diagram
            editor: panel.editor

            onScrolled: pixels => headings.contentY = headings.originY + Math.max(0, Math.min(headings.contentHeight - headings.height, headings.contentY - headings.originY - pixels))
        }
        Ruler {
            height: panel.rulerHeight
            timeline: panel.timeline
            width: parent.width
        }
        RouteOverlay {
            anchors.fill: parent
            canvas: diagram
            editor: panel.editor
        }
        AttemptOverlay {
            anchors.fill: parent
            canvas: diagram
            editor: panel.editor
        }
        Rectangle {
            color: Theme.text
            height: parent.height
            width: 1
            x: Math.round(panel.timeline.playheadX)

            Rectangle {
                color: Theme.text
                height: 12
                radius: 2
                width: 9
                x: -4
            }
        }
    }

    Connections {
        function onLookedElsewhere(): void {
            reveal.request();
        }

        target: panel.editor.preview
    }
    Later {
        id: reveal

        onDue: {
            const rowsAhead = panel.editor.preview.rowsAheadOfLook;
            if (rowsAhead >= 0)
                headings.positionViewAtIndex(rowsAhead, ListView.End);
            else
                headings.positionViewAtIndex(headings.wantedRow < 0 ? headings.count - 1 : headings.wantedRow, ListView.Contain);
        }
    }
    Connections {
        function onTrackChanged(): void {
            headings.positionViewAtIndex(panel.editor.playtest.attempt.track, ListView.Center);
        }

        target: panel.editor.playtest.attempt
    }
}
