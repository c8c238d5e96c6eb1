pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The editor's 3D view: click to pick a lane and again to paint it, drag to orbit, and play in place.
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
    PlayfieldHand {
        anchors.fill: parent
        editor: panel.editor
        enabled: !panel.playing
        playfield: field
    }
    SpawnOverlay {
        anchors.fill: parent
        editor: panel.editor
        playfield: field
        visible: !panel.playing
    }
    Segmented {
        id: views

        anchors.margins: Theme.small
        anchors.right: parent.right
        anchors.top: parent.top
        current: field.view
        objectName: "view"
        options: [qsTr("Game"), qsTr("Top"), qsTr("Orbit")]
        visible: !panel.playing

        onChosen: index => field.setView(index)
    }
    WorldBar {
        anchors.left: parent.left
        anchors.margins: Theme.small
        preview: panel.editor.preview
        visible: preview.worldText !== "" && !panel.playing
        width: Math.min(implicitWidth, parent.width - 2 * Theme.small)
        y: Theme.small + (views.x < x + width + Theme.small ? views.y + views.height : 0)
    }
    AttemptBar {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: Theme.small
        attempt: panel.editor.playtest.attempt
        visible: attempt.shown && !panel.playing
        width: Math.min(implicitWidth, 620, parent.width - 2 * Theme.small)
    }
    PlayfieldDrop {
        desk: panel.editor.themes
        enabled: panel.editor.document.open && !panel.playing && !panel.editor.preview.showsGuest
        playfield: field
    }
    // Testers' runs can be dropped anywhere that takes nothing else.
    DropArea {
        anchors.fill: parent
        enabled: panel.editor.document.open && !panel.playing
        keys: ["text/uri-list"]
        parent: panel.Window.contentItem
        z: -1

        onDropped: drop => drop.accepted = drop.hasUrls && panel.editor.playtest.replays.open(drop.urls)
    }
    Lazy {
        active: panel.playing
        anchors.fill: parent

        sourceComponent: PlaytestOverlay {
            editor: panel.editor
        }
    }
}
