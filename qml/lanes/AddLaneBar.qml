pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// A button for each built-in kind and, once the project has any, for each of its own lane types and things.
ColumnLayout {
    id: bar

    required property Actions actions
    readonly property LanePalette choices: actions.editor.lanePalette
    readonly property LaneList lanes: actions.editor.lanes
    // One row has room for so many. The menu has them all.
    readonly property int mostButtons: Math.max(1, Math.floor((width - 44) / Theme.controlHeight))

    spacing: 0

    PanelFooter {
        Note {
            Layout.leftMargin: Theme.small
            Layout.rightMargin: Theme.tiny
            text: qsTr("Add")
        }
        Repeater {
            model: bar.lanes.firstKinds

            IconButton {
                required property int index
                required property string modelData

                Layout.fillWidth: true
                colour: bar.lanes.inkOf(modelData)
                enabled: bar.lanes.canAdd
                icon.name: modelData
                objectName: "add." + modelData
                text: qsTr("Add %1 Lane").arg(bar.lanes.labelOf(modelData)) + "   " + (index + 1)

                onClicked: bar.lanes.add(modelData)
            }
        }
        IconButton {
            Layout.fillWidth: true
            enabled: bar.lanes.canAdd
            icon.name: "more"
            objectName: "add.more"
            text: qsTr("More Kinds of Lane")
            tipped: !menu.visible

            onClicked: menu.open()

            MoreLanesMenu {
                id: menu

                actions: bar.actions
                y: -height
            }
        }
    }
    Row {
        Layout.bottomMargin: Theme.tiny
        Layout.leftMargin: 40
        visible: own.count > 0

        Repeater {
            id: own

            model: Array.from(bar.choices.own).slice(0, bar.mostButtons)

            IconButton {
                required property var modelData

                colour: modelData.ink
                enabled: bar.lanes.canAdd
                icon.name: modelData.icon
                objectName: "add.own." + modelData.id
                text: qsTr("Add %1 Lane").arg(modelData.label)

                onClicked: bar.choices.addLane(modelData)
            }
        }
    }
}
