pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// Where each panel sits. A playtest has the whole of it.
Split {
    id: workspace

    required property Actions actions
    readonly property BottomPanel bottomPanel: bottomPane.item as BottomPanel
    required property Editor editor
    // Until then, only the playfield is there.
    required property bool furnished
    readonly property Inspector inspector: inspectorPane.item as Inspector
    readonly property LanePanel lanePanel: lanePane.item as LanePanel
    readonly property Playfield playfield: playfieldPanel.playfield
    readonly property Sidebar sidebar: sidebarPane.item as Sidebar

    // In a small window each panel keeps to its share, and has its own size back in a larger one.
    function widest(share: real): real {
        return width < 1260 ? Math.round(share * width) : Infinity;
    }
    function rememberLayout(): void {
        Preferences.remember("layout/library", sidebarPane.SplitView.preferredWidth);
        Preferences.remember("layout/lanes", lanePane.SplitView.preferredWidth);
        Preferences.remember("layout/scenario", scenarioPanel.SplitView.preferredWidth);
        Preferences.remember("layout/inspector", inspectorPane.SplitView.preferredWidth);
        Preferences.remember("layout/timeline", bottomPane.SplitView.preferredHeight);
    }

    DeclarationsDialog {
        desk: workspace.editor.scenarios
    }
    // Whatever selects lanes, the keys that follow are meant for them and not for the library.
    Connections {
        function onSelectionChanged(): void {
            if (workspace.sidebar && workspace.sidebar.hasKeyboard && workspace.editor.lanes.hasSelection)
                workspace.lanePanel.takeKeyboard();
        }

        target: workspace.editor.document
    }
    Split {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 640
        orientation: Qt.Vertical

        Split {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 220

            Lazy {
                id: sidebarPane

                SplitView.maximumWidth: workspace.widest(0.2)
                SplitView.minimumWidth: 180
                SplitView.preferredWidth: Preferences.recall("layout/library", 236)
                active: workspace.furnished
                visible: workspace.actions.editing

                sourceComponent: Sidebar {
                    actions: workspace.actions
                }
            }
            Lazy {
                id: lanePane

                SplitView.maximumWidth: workspace.widest(0.245)
                SplitView.minimumWidth: 220
                SplitView.preferredWidth: Preferences.recall("layout/lanes", 290)
                active: workspace.furnished
                visible: workspace.actions.editingChunk

                sourceComponent: LanePanel {
                    actions: workspace.actions

                    onFieldsWanted: workspace.inspector.takeKeyboard()
                }
            }
            Lazy {
                id: scenarioPanel

                SplitView.maximumWidth: workspace.widest(0.34)
                SplitView.minimumWidth: 310
                SplitView.preferredWidth: Preferences.recall("layout/scenario", 420)
                active: workspace.furnished && workspace.editor.document.hasScenario
                visible: workspace.actions.editing && active && !workspace.editor.preview.showsGuest

                sourceComponent: ScenarioWorkspace {
                    editor: workspace.editor
                }
            }
            PlayfieldPanel {
                id: playfieldPanel

                SplitView.fillWidth: true
                SplitView.minimumWidth: 170
                editor: workspace.editor
            }
        }
        Lazy {
            id: bottomPane

            SplitView.maximumHeight: workspace.height < 600 ? Math.round(0.38 * workspace.height) : Infinity
            SplitView.minimumHeight: 130
            SplitView.preferredHeight: Preferences.recall("layout/timeline", workspace.Window.height < 800 ? 294 : 324)
            active: workspace.furnished
            visible: workspace.actions.editing

            sourceComponent: BottomPanel {
                actions: workspace.actions
            }
        }
    }
    Lazy {
        id: inspectorPane

        SplitView.maximumWidth: workspace.widest(0.255)
        SplitView.minimumWidth: 230
        SplitView.preferredWidth: Preferences.recall("layout/inspector", 300)
        active: workspace.furnished
        visible: workspace.actions.editing && !workspace.editor.preview.showsGuest

        sourceComponent: Inspector {
            editor: workspace.editor

            Keys.onShortcutOverride: event => event.accepted = !showsLanes && workspace.actions.editsLanes(event.key, event.modifiers)
        }
    }
}
