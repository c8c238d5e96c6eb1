import QtQuick
import QtQuick.Controls
import Lanesmith

Action {
    required property Actions actions
    readonly property string kind: lanes.kinds[place]
    readonly property LaneList lanes: actions.editor.lanes
    required property int place

    enabled: actions.editingChunk && lanes.canAdd
    icon.name: kind
    shortcut: String(place + 1)
    text: qsTr("Add %1 Lane").arg(lanes.labelOf(kind))

    onTriggered: lanes.add(kind)
}
