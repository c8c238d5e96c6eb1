import QtQuick
import Lanesmith

// All text goes through this, so that no name is read as markup, spills over its row or takes long to lay out.
ShortLabel {
    // Hides the label's own, which holds only the part that is shown.
    property string text

    color: enabled ? Theme.text : Theme.faint
    elide: Text.ElideRight
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    words: text
}
