import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: inspector

    readonly property ScenarioDesk desk: editor.scenarios
    required property Editor editor

    spacing: 0

    Form {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, inspector.height / 2)
        spacing: Theme.small

        ValueField {
            Accessible.name: qsTr("Id")
            Layout.fillWidth: true
            objectName: "scenarioId"
            unit: inspector.width < 250 ? "" : ".scenario.json"
            value: inspector.desk.library.currentId

            onTyped: text => refusal = inspector.desk.library.rename(text)
        }
        ProseView {
            sentences: inspector.desk.setup
        }
    }
    StripPanel {
        editor: inspector.editor
    }
}
