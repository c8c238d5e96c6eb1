import QtQuick
import QtQuick.Controls
import Lanesmith

// Several lines of plain text, handed over on losing focus or when the document asks.
// It must have no `Keys` of its own: Qt 6.10 would then give what is typed to the shortcuts.
TextArea {
    id: box

    signal committed

    font.family: "monospace"
    font.pixelSize: 12
    implicitWidth: 80
    leftPadding: Theme.small
    placeholderTextColor: Theme.faint
    selectByMouse: true
    textFormat: TextEdit.PlainText
    // Looking for the ends of words takes quadratic time in a long one.
    wrapMode: TextEdit.WrapAnywhere

    background: Rectangle {
        border.color: box.activeFocus ? Theme.accent : Theme.line
        color: Theme.base
        radius: Theme.radius
    }

    onEditingFinished: committed()
}
