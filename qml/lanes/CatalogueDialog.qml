import QtQuick
import Lanesmith

ProseDialog {
    required property ScenarioDesk desk

    message: qsTr("A change here reaches every lane that uses it, but for what a lane has set for itself.")
    name: "catalogue"
    sentences: desk.catalogue
    title: qsTr("Things and lane types")

    onVisibleChanged: desk.catalogueShown = visible
}
