import QtQuick
import Lanesmith

// A menu entry for one of `LanePalette`'s.
MenuEntry {
    required property var modelData

    icon.name: modelData.icon
    objectName: "palette." + modelData.id
    text: modelData.label
}
