import QtQuick
import Lanesmith

Item {
    id: groove

    required property Editor editor
    required property FieldEditor field

    SweepStrip {
        anchors.verticalCenter: parent.verticalCenter
        closedColour: Theme.danger
        comfortableColour: Theme.calm
        crossing: groove.editor.fairness.crossing
        field: groove.field
        height: 8
        objectName: groove.field.key + ".paint"
        tightColour: Theme.caution
        width: parent.width
    }
}
