import QtQuick
import Lanesmith

// Takes models, or sounds, that are dropped on its parent, and outlines it while they are over it.
DropArea {
    id: area

    // Where they are.
    property point at
    required property ThemeDesk desk
    property bool forSounds

    signal taken(var files)

    anchors.fill: parent
    keys: ["text/uri-list"]

    onDropped: drop => {
        at = Qt.point(drop.x, drop.y);
        taken(drop.urls);
        drop.accept(Qt.CopyAction);
    }
    onEntered: drag => {
        at = Qt.point(drag.x, drag.y);
        drag.accepted = forSounds ? desk.areSounds(drag.urls) : desk.areModels(drag.urls);
    }
    onPositionChanged: drag => at = Qt.point(drag.x, drag.y)

    Rectangle {
        anchors.fill: parent
        border.color: Theme.accent
        border.width: 2
        color: "transparent"
        radius: Theme.radius
        visible: area.containsDrag
    }
}
