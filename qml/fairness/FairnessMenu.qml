import QtQuick
import QtQuick.Controls
import Lanesmith

AppMenu {
    id: menu

    required property Actions actions
    readonly property LiveCrossing crossing: fairness.crossing
    readonly property bool editing: editor.document.open && !editor.playtest.active
    readonly property bool editingChunk: editing && editor.preview.showsChunk
    readonly property Editor editor: actions.editor
    readonly property FairnessDesk fairness: editor.fairness

    title: qsTr("F&airness")

    Action {
        enabled: menu.editingChunk && menu.crossing.crossable
        icon.name: "eye"
        objectName: "watchSolver"
        shortcut: "W"
        text: menu.crossing.watching ? qsTr("Stop Watching the Solver") : qsTr("Watch the Solver")

        onTriggered: menu.crossing.watching = !menu.crossing.watching
    }
    Action {
        checkable: true
        checked: menu.crossing.showsRoute
        enabled: menu.editingChunk
        objectName: "showRoute"
        text: qsTr("Show the Route")

        onTriggered: menu.crossing.showsRoute = checked
    }
    Action {
        checkable: true
        checked: menu.crossing.showsFastest
        enabled: menu.editingChunk
        objectName: "fastestRoute"
        text: qsTr("Fastest Route Instead of Safest")

        onTriggered: menu.crossing.showsFastest = checked
    }
    Action {
        checkable: true
        checked: menu.actions.stripWanted
        enabled: menu.editingChunk
        objectName: "showStrip"
        text: qsTr("Show the Window at Every Entry")

        onTriggered: {
            menu.actions.stripWanted = checked;
            Preferences.remember("view/strip", checked ? 1 : 0);
        }
    }
    MenuRule {
    }
    Action {
        enabled: menu.editingChunk
        objectName: "worstCase"
        shortcut: "Shift+W"
        text: qsTr("Go to the Worst Entry")

        onTriggered: menu.fairness.windows.goToWorst()
    }
    Action {
        enabled: menu.editingChunk
        objectName: "worstSampled"
        text: qsTr("Go to the Worst Sampled Seed")

        onTriggered: menu.fairness.showWorstSampled()
    }
    Action {
        enabled: menu.editing && menu.fairness.problems.count > 0
        icon.name: "warning"
        objectName: "nextProblem"
        shortcut: "F8"
        text: qsTr("Go to the Next Problem")

        onTriggered: menu.fairness.problems.openNext()
    }
    MenuRule {
    }
    Action {
        enabled: menu.editingChunk
        icon.name: "tune"
        objectName: "tune"
        shortcut: "Ctrl+T"
        text: qsTr("Tune to a Window…")

        onTriggered: menu.fairness.tuneRequested()
    }
    Action {
        enabled: menu.editingChunk
        icon.name: "tune"
        objectName: "tuneDifficulty"
        text: qsTr("Tune to a Difficulty…")

        onTriggered: menu.fairness.difficultyTuneRequested()
    }
    Action {
        enabled: menu.editingChunk && menu.fairness.periods.count > 0
        icon.name: "loop"
        objectName: "matchPeriod"
        shortcut: "Ctrl+Shift+T"
        text: qsTr("Match Period to Lane…")

        onTriggered: menu.fairness.matchPeriodRequested()
    }
}
