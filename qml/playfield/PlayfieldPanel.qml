pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The editor's 3D view: click to pick a lane, drag to orbit, and play in place.
Item {
    id: panel

    required property Editor editor
    readonly property alias playfield: field
    readonly property bool playing: editor.playtest.active
    property int viewBeforePlaying

    onPlayingChanged: {
        if (playing)
            viewBeforePlaying = field.view;
        field.setView(playing ? Playfield.Game : viewBeforePlaying);
    }

    PlayfieldView {
        id: field

        anchors.fill: parent
        objectName: "playfield"
        stage: panel.playing ? panel.editor.playtest : panel.editor.preview
        underlaid: panel.playing
    }
    MouseArea {
        property bool dragged
        property point last

        acceptedButtons: Qt.AllButtons
        anchors.fill: parent
        enabled: !panel.playing
        hoverEnabled: true

        onExited: field.hoverLane(-1)
        onPositionChanged: mouse => {
            const way = Qt.point(mouse.x - last.x, mouse.y - last.y);
            if (!pressed) {
                field.hoverLane(field.laneAt(Qt.point(mouse.x, mouse.y)));
            } else if (dragged || Math.hypot(way.x, way.y) > 5) {
                dragged = true;
                last = Qt.point(mouse.x, mouse.y);
                pressedButtons & Qt.LeftButton ? field.orbitBy(way) : field.panBy(way);
            }
        }
        onPressed: mouse => {
            forceActiveFocus();
            dragged = false;
            last = Qt.point(mouse.x, mouse.y);
        }
        onReleased: mouse => {
            if (!dragged && mouse.button === Qt.LeftButton && panel.editor.preview.showsChunk)
                panel.editor.lanes.pick(field.laneAt(last), mouse.modifiers);
        }
        onWheel: wheel => field.zoomBy(Math.pow(1.0015, wheel.angleDelta.y))
    }
    SpawnOverlay {
        anchors.fill: parent
        editor: panel.editor
        playfield: field
        visible: !panel.playing
    }
    Segmented {
        anchors.margins: Theme.small
        anchors.right: parent.right
        anchors.top: parent.top
        current: field.view
        objectName: "view"
        options: [qsTr("Game"), qsTr("Top"), qsTr("Orbit")]
        visible: !panel.playing

        onChosen: index => field.setView(index)
    }
    AttemptBar {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.small
        attempt: panel.editor.playtest.attempt
        visible: attempt.shown && !panel.playing
        width: Math.min(implicitWidth, 620, parent.width - 2 * Theme.small)
    }
    DropArea {
        anchors.fill: parent
        enabled: panel.editor.document.open && !panel.playing
        keys: ["text/uri-list"]
        parent: panel.Window.contentItem

        onDropped: drop => drop.accepted = drop.hasUrls && panel.editor.playtest.replays.open(drop.urls[0])
    }
    Lazy {
        active: panel.playing
        anchors.fill: parent

        sourceComponent: PlaytestOverlay {
            editor: panel.editor
        }
    }
}
