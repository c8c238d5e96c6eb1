import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs
import Lanesmith

// Shows a colour, and opens a picker. It only reports: `colour` stays bound to the model, and may be empty.
AbstractButton {
    id: swatch

    property string colour

    signal picked(string colour)

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: Theme.controlHeight

    background: Face {
        border.color: swatch.visualFocus ? Theme.text : Theme.line
        border.width: 1
        color: swatch.colour || "transparent"
        control: swatch
    }

    onClicked: {
        picker.selectedColor = colour || "white";
        picker.open();
    }

    ColorDialog {
        id: picker

        objectName: "picker"
        title: qsTr("Pick a colour")

        onAccepted: swatch.picked(selectedColor.toString())
    }
}
