import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    required property Editor editor
    readonly property SpawnTools tools: editor.scenarios.spawns

    spacing: 0

    Component.onCompleted: tools.shown = visible
    onVisibleChanged: tools.shown = visible

    Segmented {
        Layout.bottomMargin: 0
        Layout.fillWidth: true
        Layout.margins: Theme.medium
        current: panel.tools.tool
        implicitHeight: Theme.controlHeight
        objectName: "spawnTool"
        options: [qsTr("Select"), width < 250 ? qsTr("Point") : qsTr("Spawn point"), width < 250 ? qsTr("Slot") : qsTr("Prop slot"), qsTr("Prop")]
        visible: panel.editor.document.hasChunk

        onChosen: index => panel.tools.tool = index
    }
    Form {
        Layout.fillHeight: true
        Layout.fillWidth: true
        objectName: "spawnForm"

        ProseView {
            sentences: panel.tools.sentences
        }
    }
}
