import QtQuick
import QtQuick.Layouts
import Lanesmith

// What a tab shows. It is made when it is first wanted, which keeps starting quick.
Lazy {
    required property Tab tab

    Layout.fillHeight: true
    Layout.fillWidth: true
    active: false
    visible: tab.checked

    Component.onCompleted: active = tab.checked
    onVisibleChanged: active = active || tab.checked
}
