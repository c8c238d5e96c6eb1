import QtQuick
import Lanesmith

// Takes models, or sounds, that are dropped on its parent, and outlines it while they are over it.
DropArea {
    id: area

    required property ThemeDesk desk
    property bool forSounds

    signal taken(var files)

    anchors.fill: parent
    keys: ["text/uri-list"]

    onDropped: drop => {
        taken(drop.urls);
        drop.accept(Qt.CopyAction);
    }
    onEntered: drag => drag.accepted = forSounds ? desk.areSounds(drag.urls) : desk.areModels(drag.urls)

    Rectangle {
        anchors.fill: parent
        border.color: Theme.accent
        border.width: 2
        color: "transparent"
        radius: Theme.radius
        visible: area.containsDrag
    }
}
