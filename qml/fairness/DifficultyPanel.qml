pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// How three bots fare on the selected chunk, and on which lanes they die.
Scroller {
    id: panel

    readonly property BotBoard bots: editor.fairness.bots
    required property Editor editor
    readonly property int headHeight: 24
    readonly property int rowHeight: Math.max(20, Math.min(48, (height - 90) / 3))

    least: Qt.size(600, bots.suggested > 0 ? 170 : 0)

    Binding {
        property: "wanted"
        target: panel.bots
        value: panel.visible
    }
    EmptyState {
        advice: panel.bots.busy ? "" : qsTr("The bots play the selected chunk once none of its lanes is in error.")
        iconName: "flag"
        title: panel.bots.busy ? qsTr("The bots are playing…") : qsTr("No estimate")
        visible: panel.bots.suggested === 0
    }
    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.medium
        columnSpacing: Theme.large
        columns: 3
        opacity: panel.bots.busy ? 0.6 : 1
        rowSpacing: 0
        visible: panel.bots.suggested > 0

        Heading {
            text: qsTr("Survival")
        }
        Heading {
            text: qsTr("Deaths per lane")
        }
        Heading {
            text: qsTr("Suggested difficulty")
        }
        Column {
            Layout.alignment: Qt.AlignTop
            topPadding: panel.headHeight

            Repeater {
                model: panel.bots.survival.length

                RowLayout {
                    id: bot

                    required property int index
                    readonly property real share: panel.bots.survival[index]

                    height: panel.rowHeight
                    spacing: Theme.small

                    Column {
                        Layout.preferredWidth: 92

                        PlainLabel {
                            text: panel.bots.nameOf(bot.index)
                        }
                        Note {
                            text: panel.bots.traitsOf(bot.index)
                            visible: panel.rowHeight >= 34
                        }
                    }
                    ShareBar {
                        colour: bot.share >= 0.85 ? Theme.good : bot.share >= 0.5 ? Theme.warning : Theme.danger
                        share: bot.share
                    }
                    Heading {
                        Layout.preferredWidth: 38
                        horizontalAlignment: Text.AlignRight
                        objectName: "survival." + bot.index
                        text: qsTr("%1%").arg(Math.floor(bot.share * 100))
                    }
                }
            }
        }
        RowList {
            id: strip

            Layout.fillHeight: true
            Layout.fillWidth: true
            Accessible.name: qsTr("Deaths per lane")
            // Scrolling to the row can change the view's own count.
            wantedRow: panel.editor.lanes.hasSelection ? panel.bots.count - 1 - panel.editor.lanes.currentRow : -1
            model: panel.bots
            orientation: ListView.Horizontal

            delegate: HeatColumn {
                headHeight: panel.headHeight
                height: headHeight + 3 * rowHeight
                // A death or two should not look like a massacre.
                hottest: Math.max(panel.bots.mostDeaths, 10)
                rowHeight: panel.rowHeight
                width: Math.max(36, Math.min(72, Math.floor(strip.width / strip.count)))

                onClicked: panel.editor.lanes.pick(lane, Qt.NoModifier)
            }

            onPicked: row => panel.editor.lanes.pick(row, Qt.NoModifier)
        }
        Column {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 150
            spacing: Theme.small
            topPadding: Theme.small

            Row {
                spacing: 6

                Heading {
                    id: suggestion

                    color: Theme.accent
                    font.pixelSize: 40
                    objectName: "difficulty.suggested"
                    text: panel.bots.suggested
                }
                Note {
                    anchors.baseline: suggestion.baseline
                    text: qsTr("of 10")
                }
            }
            Note {
                text: qsTr("The chunk says %1.").arg(panel.bots.stated)
            }
            TextButton {
                enabled: !panel.bots.busy && panel.bots.stated !== panel.bots.suggested
                objectName: "difficulty.use"
                text: qsTr("Set it to %1").arg(panel.bots.suggested)

                onClicked: panel.bots.useSuggestion()
            }
        }
        Note {
            Layout.columnSpan: 3
            Layout.fillWidth: true
            text: qsTr("An estimate from a model, not a human pass rate. Each bot makes %1 attempts, reacts in 290 ms and knows only what is on screen.").arg(panel.bots.attempts)
        }
    }
}
