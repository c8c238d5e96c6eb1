import QtQuick
import QtQuick.Layouts
import Lanesmith

RowLayout {
    id: filters

    required property Library library
    readonly property bool narrow: width < 210

    spacing: Theme.tiny

    Choice {
        Accessible.name: qsTr("Filter by tag")
        Layout.fillWidth: true
        Layout.preferredWidth: filters.narrow ? 3 : 4
        current: Array.from(filters.library.tags).indexOf(filters.library.tag) + 1
        displayText: filters.library.tag || (filters.narrow ? qsTr("Tag") : currentText)
        implicitHeight: 24
        model: Array.of(qsTr("Any tag")).concat(Array.from(filters.library.tags))
        objectName: "filter.tag"

        onActivated: index => filters.library.tag = index ? textAt(index) : ""
    }
    Choice {
        Accessible.name: qsTr("Filter by difficulty")
        Layout.fillWidth: true
        Layout.preferredWidth: 5
        current: Array.from(filters.library.difficulties).indexOf(filters.library.difficulty) + 1
        displayText: filters.library.difficulty ? qsTr("Difficulty %1").arg(filters.library.difficulty) : filters.narrow ? qsTr("Difficulty") : currentText
        implicitHeight: 24
        model: Array.of(qsTr("Any difficulty")).concat(Array.from(filters.library.difficulties))
        objectName: "filter.difficulty"

        onActivated: index => filters.library.difficulty = index ? textAt(index) : ""
    }
}
