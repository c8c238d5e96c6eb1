pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// One lane of the chunk that suggestions are to be like. It unfolds to lock single fields.
ColumnLayout {
    id: entry

    required property BriefForm brief
    required property list<bool> fieldLocks
    required property list<string> fields
    required property color ink
    required property string kind
    required property string label
    required property int lane
    required property bool locked
    property bool unfolded

    spacing: 0

    RowLayout {
        spacing: 0

        LaneButton {
            Accessible.checked: entry.locked
            Accessible.role: Accessible.CheckBox
            Layout.fillWidth: true
            highlighted: entry.locked
            implicitHeight: 24
            ink: entry.ink
            kind: entry.kind
            label: entry.label
            lane: entry.lane
            objectName: "brief.lock." + entry.lane
            rightPadding: 28

            onClicked: entry.brief.toggleLane(entry.lane)

            Icon {
                anchors.right: parent.right
                anchors.rightMargin: 6
                anchors.verticalCenter: parent.verticalCenter
                colour: entry.locked ? Theme.accent : Theme.faint
                name: entry.locked ? "lock" : "unlock"
                size: 14
            }
        }
        IconButton {
            enabled: entry.fields.length > 0 && !entry.locked
            icon.name: entry.unfolded ? "up" : "down"
            implicitHeight: 24
            objectName: "brief.unfold." + entry.lane
            opacity: enabled ? 1 : 0
            text: qsTr("Lock single fields")

            onClicked: entry.unfolded = !entry.unfolded
        }
    }
    Flow {
        Layout.fillWidth: true
        bottomPadding: Theme.tiny
        leftPadding: 28
        spacing: 3
        visible: !entry.locked && (entry.unfolded || Array.from(entry.fieldLocks).includes(true))

        Repeater {
            model: entry.fields.length

            Toggle {
                required property int index

                checked: entry.fieldLocks[index] === true
                icon.name: checked ? "lock" : "unlock"
                objectName: "brief.lock." + entry.lane + "." + text
                text: entry.fields[index] || ""
                visible: entry.unfolded || checked

                onClicked: entry.brief.toggleField(entry.lane, index)
            }
        }
    }
}
