import QtQuick
import QtQuick.Layouts
import Lanesmith

// Edits of all the ticked chunks.
PanelFooter {
    id: bar

    required property Library library
    required property ChunkTable table

    enabled: table.tickedCount > 0
    implicitHeight: 30

    PlainLabel {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.small
        text: bar.enabled ? qsTr("%1 of %2 ticked").arg(bar.table.tickedCount).arg(bar.table.count) : bar.table.hiddenCount > 0 ? qsTr("Hidden by the library's search and filters: %1").arg(bar.table.hiddenCount) : qsTr("Tick chunks to edit them together. Shift ticks a range.")
    }
    BulkTags {
        library: bar.library
        objectName: "table.addTags"
        placeholderText: qsTr("Add tags")

        onTyped: text => bar.table.addTags(text)
    }
    BulkTags {
        library: bar.library
        objectName: "table.removeTags"
        placeholderText: qsTr("Remove tags")

        onTyped: text => bar.table.removeTags(text)
    }
    Choice {
        id: field

        Accessible.name: qsTr("Field to set")
        current: 0
        implicitHeight: 24
        implicitWidth: 104
        model: bar.table.fields
        objectName: "table.field"

        onActivated: index => current = index
    }
    ValueField {
        Accessible.name: qsTr("Set %1").arg(field.currentText)
        Layout.rightMargin: Theme.tiny
        implicitHeight: 24
        implicitWidth: 96
        objectName: "table.value"
        placeholderText: field.current === 0 ? qsTr("4, or +1") : qsTr("3, or *1.2")

        onTyped: text => refusal = bar.table.setField(field.current, text)
    }
    TextButton {
        enabled: bar.table.unratedCount === 0
        implicitHeight: 24
        objectName: "table.accept"
        text: bar.width < 900 ? qsTr("Accept") : qsTr("Accept the suggestion")
        tip: qsTr("Gives each the difficulty that the bots suggest")

        onClicked: bar.table.acceptSuggestions()
    }
    IconButton {
        icon.name: "delete"
        objectName: "table.delete"
        text: qsTr("Delete the ticked chunks")

        onClicked: bar.table.removeTicked()
    }

    component BulkTags: TagField {
        Accessible.name: placeholderText
        Layout.rightMargin: Theme.tiny
        implicitHeight: 24
        implicitWidth: 104
    }
}
