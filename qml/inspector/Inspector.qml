pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    required property Editor editor
    readonly property bool hasLanes: editor.lanes.hasSelection
    readonly property bool hasScenario: editor.document.hasScenario
    readonly property bool showsLanes: lane.checked

    function editChunkName(): void {
        chunk.checked = true;
        chunkForm.editName();
    }
    // The tab follows the selection, unless the designer is placing spawns lane by lane.
    function followSelection(): void {
        if (hasScenario)
            scenario.checked = true;
        else if (!spawns.checked)
            (hasLanes ? lane : chunk).checked = true;
    }
    function holds(item: Item): bool {
        return item !== null && (item === panel || holds(item.parent));
    }
    function showRules(): void {
        rulesTab.checked = true;
    }
    // To the first field to type in, which for a lane is its speed, or else to the first control.
    function takeKeyboard(): void {
        const first = (themeTab.visible ? themeTab : rulesTab).nextItemInFocusChain();
        let item = first;
        while (holds(item) && !(item instanceof ValueField))
            item = item.nextItemInFocusChain();
        (holds(item) ? item : first).forceActiveFocus(Qt.TabFocusReason);
    }

    spacing: 0

    onHasLanesChanged: followSelection()
    onHasScenarioChanged: followSelection()

    PanelHeader {
        InspectorTab {
            id: lane

            objectName: "tab.lane"
            text: qsTr("Lane")
            visible: !panel.hasScenario
        }
        InspectorTab {
            id: chunk

            checked: true
            objectName: "tab.chunk"
            text: qsTr("Chunk")
            visible: !panel.hasScenario
        }
        InspectorTab {
            id: scenario

            objectName: "tab.scenario"
            text: qsTr("Scenario")
            visible: panel.hasScenario
        }
        InspectorTab {
            id: spawns

            objectName: "tab.spawns"
            text: qsTr("Spawns")
        }
        InspectorTab {
            id: rulesTab

            objectName: "tab.rules"
            text: qsTr("Rules")
        }
        InspectorTab {
            id: themeTab

            objectName: "tab.theme"
            text: qsTr("Theme")
            visible: checked || panel.editor.themes.library.current >= 0

            onCheckedChanged: panel.editor.themes.open = checked
        }
        Spring {
        }
    }
    TabPage {
        tab: lane

        sourceComponent: LaneForm {
            editor: panel.editor
        }
    }
    ChunkForm {
        id: chunkForm

        Layout.fillHeight: true
        Layout.fillWidth: true
        editor: panel.editor
        visible: chunk.checked
    }
    TabPage {
        tab: scenario

        sourceComponent: ScenarioInspector {
            editor: panel.editor
        }
    }
    TabPage {
        tab: spawns

        sourceComponent: SpawnPanel {
            editor: panel.editor
        }
    }
    TabPage {
        tab: rulesTab

        sourceComponent: RulesForm {
            rules: panel.editor.rules
        }
    }
    TabPage {
        tab: themeTab

        sourceComponent: ThemePanel {
            editor: panel.editor
        }
    }
    Connections {
        function onWanted(): void {
            themeTab.checked = true;
        }

        target: panel.editor.themes
    }

    component InspectorTab: Tab {
        Layout.fillWidth: true
        Layout.maximumWidth: Layout.preferredWidth
        Layout.preferredWidth: Math.ceil(implicitWidth)
        font.pixelSize: themeTab.visible && parent.width < 265 ? Theme.smallText : Theme.usualText
        horizontalPadding: parent.width < (themeTab.visible ? 290 : 240) ? 3 : themeTab.visible ? 6 : Theme.small
    }
}
