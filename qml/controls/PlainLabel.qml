import QtQuick
import QtQuick.Controls
import Lanesmith

// All text goes through this, so that no name is ever read as markup.
Label {
    color: enabled ? Theme.text : Theme.faint
    elide: Text.ElideRight
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
