import QtQuick
import Lanesmith

PlainLabel {
    color: Theme.muted
    font.pixelSize: Theme.smallText
    wrapMode: Text.Wrap
}
