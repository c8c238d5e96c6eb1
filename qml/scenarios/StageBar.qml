pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// The stages of a scenario, in line with the plot under them.
Item {
    id: bar

    required property Editor editor
    required property Plot plot
    readonly property StageStrip stages: editor.scenarios.stages

    clip: true
    implicitHeight: 24

    Repeater {
        model: bar.stages

        StageBlock {
            document: bar.editor.document
            height: bar.height
            plot: bar.plot
            stages: bar.stages
        }
    }
    IconButton {
        height: bar.height
        icon.name: "loop"
        text: qsTr("After the last stage, the first comes again. Click to go to it.")
        visible: bar.stages.loops
        x: bar.plot.xOf(bar.stages.lap)

        onClicked: bar.stages.current = 0
    }
}
