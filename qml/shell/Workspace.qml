pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// Where each panel sits. A playtest has the whole of it.
Split {
    id: workspace

    required property Actions actions
    readonly property alias bottomPanel: bottomPanel
    required property Editor editor
    readonly property alias inspector: inspector
    readonly property alias lanePanel: lanePanel
    readonly property Playfield playfield: playfieldPanel.playfield
    readonly property alias sidebar: sidebar

    function rememberLayout(): void {
        Preferences.remember("layout/library", sidebar.SplitView.preferredWidth);
        Preferences.remember("layout/lanes", lanePanel.SplitView.preferredWidth);
        Preferences.remember("layout/scenario", scenarioPanel.SplitView.preferredWidth);
        Preferences.remember("layout/inspector", inspector.SplitView.preferredWidth);
        Preferences.remember("layout/timeline", bottomPanel.SplitView.preferredHeight);
    }

    Split {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 760
        orientation: Qt.Vertical

        Split {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 220

            Sidebar {
                id: sidebar

                SplitView.minimumWidth: 200
                SplitView.preferredWidth: Preferences.recall("layout/library", 236)
                actions: workspace.actions
                visible: workspace.actions.editing
            }
            LanePanel {
                id: lanePanel

                SplitView.minimumWidth: 250
                SplitView.preferredWidth: Preferences.recall("layout/lanes", 290)
                actions: workspace.actions
                visible: workspace.actions.editingChunk
            }
            Lazy {
                id: scenarioPanel

                SplitView.minimumWidth: 340
                SplitView.preferredWidth: Preferences.recall("layout/scenario", 420)
                active: workspace.editor.document.hasScenario
                visible: workspace.actions.editing && active && !workspace.editor.preview.showsGuest

                sourceComponent: ScenarioWorkspace {
                    editor: workspace.editor
                }
            }
            PlayfieldPanel {
                id: playfieldPanel

                SplitView.fillWidth: true
                SplitView.minimumWidth: 200
                editor: workspace.editor
            }
        }
        BottomPanel {
            id: bottomPanel

            SplitView.minimumHeight: 130
            SplitView.preferredHeight: Preferences.recall("layout/timeline", 270)
            actions: workspace.actions
            visible: workspace.actions.editing
        }
    }
    Inspector {
        id: inspector

        SplitView.minimumWidth: 280
        SplitView.preferredWidth: Preferences.recall("layout/inspector", 300)
        editor: workspace.editor
        visible: workspace.actions.editing && !workspace.editor.preview.showsGuest
    }
}
