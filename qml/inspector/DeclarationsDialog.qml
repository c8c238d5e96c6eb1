import QtQuick
import Lanesmith

ProseDialog {
    required property ScenarioDesk desk

    message: qsTr("Data for your game. Each gets a field wherever it applies, and the game is handed its value or its default.")
    name: "declarations"
    sentences: desk.declarations
    title: qsTr("Properties")
    visible: desk.declarationsShown

    onAboutToHide: desk.declarationsShown = false
}
