import QtQuick
import Lanesmith

PanelHeader {
    ruleY: 0
}
