import QtQuick
import QtQuick.Controls
import Lanesmith

// Several lines of plain text, handed over on losing focus or when the document asks.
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

    Keys.onEscapePressed: focus = false
    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    onEditingFinished: committed()
}
