import QtQuick
import Lanesmith

PlainLabel {
    font.weight: Font.DemiBold
}
