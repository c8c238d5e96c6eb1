import QtQuick
import Lanesmith

Item {
    id: groove

    required property Editor editor
    required property FieldEditor field

    SweepStrip {
        anchors.verticalCenter: parent.verticalCenter
        closedColour: Theme.danger
        comfortableColour: Qt.darker(Theme.good, 1.35)
        crossing: groove.editor.fairness.crossing
        field: groove.field
        height: 8
        tightColour: Theme.warning
        width: parent.width
    }
}
