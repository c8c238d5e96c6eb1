import QtQuick
import QtQuick.Layouts
import Lanesmith

// What a tab shows.
OnFirstUse {
    required property Tab tab

    Layout.fillHeight: true
    Layout.fillWidth: true
    used: tab.checked
    visible: tab.checked
}
