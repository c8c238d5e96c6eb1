import QtQuick
import Lanesmith

// Chunky lettering that reads over any part of the playfield.
PlainLabel {
    id: label

    color: "white"
    font.pixelSize: 20
    font.weight: Font.Black
    style: Text.Outline
    styleColor: Theme.base

    PlainLabel {
        color: Theme.base
        font: label.font
        height: label.height
        horizontalAlignment: label.horizontalAlignment
        style: Text.Outline
        styleColor: Theme.base
        text: label.text
        width: label.width
        wrapMode: label.wrapMode
        y: Math.ceil(label.font.pixelSize / 14)
        z: -1
    }
}
