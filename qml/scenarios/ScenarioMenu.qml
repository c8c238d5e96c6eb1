import QtQuick
import Lanesmith

AppMenu {
    required property Editor editor

    title: qsTr("Scenario")
}
