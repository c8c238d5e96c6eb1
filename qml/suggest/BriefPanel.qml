pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// What the suggestions must be.
Form {
    id: panel

    required property BriefForm brief
    required property Library library

    Labelled {
        label: qsTr("Difficulty")

        Row {
            spacing: 3

            Repeater {
                model: panel.brief.difficulties.length

                Toggle {
                    required property int index

                    Accessible.name: qsTr("Difficulty %1").arg(text)
                    checked: panel.brief.difficulties[index]
                    objectName: "brief.difficulty." + text
                    text: String(index + 1)
                    width: 24

                    onClicked: panel.brief.toggleDifficulty(index + 1)
                }
            }
        }
    }
    RowLayout {
        spacing: Theme.small

        Labelled {
            label: qsTr("Lanes")

            LaneCount {
                Accessible.name: qsTr("Fewest lanes")
                objectName: "brief.leastLanes"
                value: panel.brief.leastLanes

                onTyped: text => refusal = panel.brief.setLanes(false, text)
            }
            Note {
                text: qsTr("to")
            }
            LaneCount {
                Accessible.name: qsTr("Most lanes")
                objectName: "brief.mostLanes"
                value: panel.brief.mostLanes

                onTyped: text => refusal = panel.brief.setLanes(true, text)
            }
        }
        Labelled {
            Layout.fillWidth: false
            label: qsTr("How many")

            Segmented {
                current: Array.from(options).indexOf(String(panel.brief.wanted))
                implicitHeight: Theme.controlHeight
                objectName: "brief.count"
                options: ["12", "24", "60"]

                onChosen: index => panel.brief.setWanted(Number(options[index]))
            }
        }
    }
    Labelled {
        label: qsTr("Made of")

        Flow {
            Layout.fillWidth: true
            spacing: 3

            Repeater {
                model: panel.brief.typeLabels.length

                Toggle {
                    required property int index

                    checked: panel.brief.typesUsed[index] === true
                    icon.name: panel.brief.typeIcons[index] || ""
                    objectName: "brief.type." + text
                    text: panel.brief.typeLabels[index] || ""

                    onClicked: panel.brief.toggleType(index)
                }
            }
        }
    }
    Labelled {
        label: qsTr("Tags")

        TagField {
            Accessible.name: qsTr("Tags")
            Layout.fillWidth: true
            library: panel.library
            objectName: "brief.tags"
            value: panel.brief.tags

            onTyped: text => panel.brief.setTags(text)
        }
    }
    Labelled {
        label: qsTr("For the scenario")
        visible: panel.brief.scenarios.length > 1

        Choice {
            Accessible.name: qsTr("For the scenario")
            Layout.fillWidth: true
            current: panel.brief.scenario
            model: panel.brief.scenarios
            objectName: "brief.scenario"

            onActivated: index => panel.brief.setScenario(index)
        }
    }
    Labelled {
        label: qsTr("Lock what must stay")
        visible: panel.brief.likeTitle !== ""

        ColumnLayout {
            spacing: 0

            Repeater {
                model: panel.brief

                LockEntry {
                    brief: panel.brief
                }
            }
            TextButton {
                Layout.topMargin: Theme.small
                objectName: "brief.fromNothing"
                text: qsTr("Start from nothing")

                onClicked: panel.brief.startFromNothing()
            }
        }
    }

    component LaneCount: ValueField {
        implicitWidth: 48
    }
}
