import QtQuick
import QtQuick.Controls
import Lanesmith

// A value over what it is. Its least width keeps its neighbours still while the value changes.
AbstractButton {
    id: readout

    property string caption
    property bool clickable
    property color colour: Theme.text
    property string tip

    Accessible.name: caption + " " + text
    Accessible.role: clickable ? Accessible.Button : Accessible.StaticText
    focusPolicy: clickable ? Qt.TabFocus : Qt.NoFocus
    horizontalPadding: 6
    hoverEnabled: true
    implicitHeight: 36
    implicitWidth: Math.max(implicitContentWidth, 52) + 2 * horizontalPadding
    verticalPadding: 2

    background: Face {
        control: readout
        visible: readout.clickable
    }
    contentItem: Column {
        Heading {
            color: readout.text === "" ? Theme.faint : readout.colour
            text: readout.text === "" ? "–" : readout.text
        }
        Note {
            font.underline: readout.clickable
            text: readout.caption
            wrapMode: Text.NoWrap
        }
    }

    Tip {
        text: readout.tip
        wanted: readout.hovered && !readout.pressed
    }
}
