import QtQuick
import QtQuick.Layouts
import Lanesmith

Note {
    property alias tip: tip.text

    Layout.preferredHeight: 24
    Layout.preferredWidth: 54
    horizontalAlignment: Text.AlignRight
    wrapMode: Text.NoWrap

    HoverHandler {
        id: hover
    }
    Tip {
        id: tip

        wanted: hover.hovered
    }
}
