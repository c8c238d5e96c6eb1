import QtQuick
import QtQuick.Layouts
import Lanesmith

// A cell of a table that holds a percentage, or a dash where `share` is below 0.
PlainLabel {
    property string mark
    property real share

    Layout.preferredWidth: 54
    horizontalAlignment: Text.AlignRight
    text: share < 0 ? "–" : mark + Math.round(100 * share) + "%"
}
