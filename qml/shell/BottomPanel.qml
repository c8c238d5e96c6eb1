pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

ColumnLayout {
    id: panel

    required property Actions actions
    readonly property Editor editor: actions.editor
    readonly property bool hasScenario: editor.document.hasScenario
    readonly property bool showsGuest: editor.preview.showsGuest

    function show(index: int): void {
        const tabs = [timeline, problems, hasScenario ? ramp : difficulty, replays, table];
        tabs[index].checked = true;
    }

    spacing: 0

    Keys.onShortcutOverride: event => event.accepted = !timeline.checked && actions.editsLanes(event.key, event.modifiers)
    onHasScenarioChanged: {
        if (hasScenario ? difficulty.checked : ramp.checked)
            (hasScenario ? ramp : difficulty).checked = true;
    }
    onShowsGuestChanged: {
        if (showsGuest)
            timeline.checked = true;
    }

    PanelHeader {
        Tab {
            id: timeline

            checked: true
            objectName: "tab.timeline"
            text: qsTr("Timeline")
        }
        ProblemsTab {
            id: problems

            editor: panel.editor
            objectName: "tab.problems"
        }
        Tab {
            id: difficulty

            objectName: "tab.difficulty"
            text: qsTr("Difficulty")
            visible: !panel.hasScenario
        }
        Tab {
            id: ramp

            objectName: "tab.ramp"
            text: qsTr("Difficulty")
            visible: panel.hasScenario
        }
        Tab {
            id: replays

            objectName: "tab.replays"
            text: qsTr("Replays")
        }
        Tab {
            id: table

            objectName: "tab.table"
            text: qsTr("Table")
        }
        Spring {
        }
        Transport {
            actions: panel.actions
        }
    }
    WindowStrip {
        Layout.fillWidth: true
        captionWidth: timelinePanel.headingWidth
        // Short of room, the tracks come first.
        visible: timeline.checked && panel.actions.stripWanted && panel.editor.preview.showsChunk && panel.height >= 200
        windows: panel.editor.fairness.windows
    }
    TimelinePanel {
        id: timelinePanel

        Layout.fillHeight: true
        Layout.fillWidth: true
        editor: panel.editor
        visible: timeline.checked
    }
    TabPage {
        tab: problems

        sourceComponent: ProblemsPanel {
            editor: panel.editor
        }
    }
    TabPage {
        tab: difficulty

        sourceComponent: DifficultyPanel {
            editor: panel.editor
        }
    }
    TabPage {
        tab: ramp

        sourceComponent: RampPanel {
            editor: panel.editor
        }
    }
    TabPage {
        tab: replays

        sourceComponent: ReplaysPanel {
            editor: panel.editor
        }
    }
    TabPage {
        tab: table

        sourceComponent: TablePanel {
            editor: panel.editor
        }
    }
    Connections {
        function onOpened(): void {
            replays.checked = true;
        }

        target: panel.editor.playtest.replays
    }
    Connections {
        function onMomentShown(): void {
            timeline.checked = true;
        }

        target: panel.editor.playtest.attempt
    }
}
