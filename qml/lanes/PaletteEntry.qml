import QtQuick
import Lanesmith

// A menu entry for one of `LanePalette`'s.
MenuEntry {
    required property var modelData

    signal chosen

    icon.name: modelData.icon
    objectName: "palette." + modelData.id
    text: modelData.label

    // The choice can change the palette and take this entry away, before it has closed its menu.
    onTriggered: {
        menu.dismiss();
        chosen();
    }
}
