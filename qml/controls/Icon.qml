import QtQuick
import Lanesmith

// One of resources/icons, in one colour.
Image {
    property color colour: Theme.muted
    property string name
    property int size: 16

    fillMode: Image.PreserveAspectFit
    source: name ? "image://icon/" + name + "/" + colour.toString().slice(1) : ""
    sourceSize.height: size
    sourceSize.width: size
}
