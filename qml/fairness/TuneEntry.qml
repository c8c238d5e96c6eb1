pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// One lane in the Tune dialog. A click on a value locks it, and one on the lane locks them all.
Row {
    id: entry

    required property int cellWidth
    required property int headWidth
    // A cell can outlive its entry for a moment, so it must depend on nothing else.
    readonly property list<string> headings: Array.from(table.headings)
    required property color ink
    required property string kind
    required property string label
    required property int lane
    required property list<bool> locks
    required property list<string> proposals
    required property int strip
    required property TuneTable table
    required property list<string> values

    spacing: Theme.tiny

    LaneButton {
        ink: entry.ink
        kind: entry.kind
        label: entry.label
        lane: entry.lane
        objectName: "tune.lane." + entry.lane
        width: entry.headWidth

        onClicked: entry.table.toggleLane(entry.lane)
    }
    Repeater {
        model: entry.values.length

        AbstractButton {
            id: cell

            required property int index
            readonly property string proposal: entry.proposals[index]

            Accessible.checked: checked
            Accessible.name: qsTr("Lock %1 of lane %2").arg(entry.headings[index]).arg(entry.lane)
            Accessible.role: Accessible.CheckBox
            checked: entry.locks[index]
            enabled: text !== ""
            focusPolicy: Qt.TabFocus
            height: Theme.controlHeight
            hoverEnabled: true
            leftPadding: 26
            objectName: "tune." + entry.lane + "." + index + (entry.strip > 0 ? "." + entry.strip : "")
            opacity: enabled ? 1 : 0
            text: entry.values[index]
            width: entry.cellWidth

            background: Face {
                color: cell.checked ? Theme.raised : cell.proposal !== "" ? Theme.accentWash : Theme.base
                control: cell
            }
            contentItem: PlainLabel {
                color: cell.proposal !== "" ? Theme.accent : cell.checked ? Theme.text : Theme.muted
                elide: Text.ElideLeft
                font.pixelSize: 12
                text: cell.proposal !== "" ? cell.text + " → " + cell.proposal : cell.text
            }

            onClicked: entry.table.toggleLock(entry.lane, index, entry.strip)

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                colour: cell.checked ? Theme.text : cell.hovered ? Theme.muted : Theme.raised
                name: cell.checked ? "lock" : "unlock"
                size: 14
                x: 7
            }
        }
    }
}
