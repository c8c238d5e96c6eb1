import QtQuick
import Lanesmith

Tab {
    required property Editor editor

    text: qsTr("Problems")
}
