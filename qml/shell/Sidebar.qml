pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: sidebar

    required property Actions actions
    readonly property bool hasKeyboard: library.hasKeyboard
    readonly property bool hasScenario: actions.editor.document.hasScenario

    function search(): void {
        chunks.checked = true;
        library.search();
    }
    function showScenarios(): void {
        scenarios.checked = true;
        (scenarioPage.item as ScenarioList).takeKeyboard();
    }

    spacing: 0

    Keys.onShortcutOverride: event => event.accepted = actions.editsLanes(event.key, event.modifiers)
    onHasScenarioChanged: (hasScenario ? scenarios : chunks).checked = true

    PanelHeader {
        Tab {
            id: chunks

            checked: true
            objectName: "tab.chunks"
            text: qsTr("Chunks")
        }
        Tab {
            id: scenarios

            objectName: "tab.scenarios"
            text: qsTr("Scenarios")
        }
        Spring {
        }
    }
    LibraryPanel {
        id: library

        actions: sidebar.actions
        visible: chunks.checked
    }
    TabPage {
        id: scenarioPage

        tab: scenarios

        sourceComponent: ScenarioList {
            actions: sidebar.actions
        }
    }
    Guide {
        Layout.fillWidth: true
        Layout.margins: Theme.tiny
        visible: sidebar.actions.guideWanted

        onFinished: sidebar.actions.guideWanted = false
    }
}
