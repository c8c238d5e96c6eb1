pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

// The figures that hold for the whole project, and what changing them broke.
Form {
    id: form

    readonly property bool narrow: width < 250
    required property RulesPage rules

    spacing: 6

    Component.onCompleted: rules.impact.wanted = visible
    onVisibleChanged: rules.impact.wanted = visible

    ValueField {
        Accessible.name: placeholderText
        Layout.bottomMargin: Theme.tiny
        Layout.fillWidth: true
        objectName: "projectName"
        placeholderText: qsTr("Project name")
        value: form.rules.name

        onTyped: text => form.rules.setName(text)
    }
    Repeater {
        model: form.rules

        RowLayout {
            id: rule

            required property int index
            required property bool isDefault
            required property string key
            required property string label
            required property string unit
            required property string value

            spacing: Theme.tiny

            PlainLabel {
                Layout.fillWidth: true
                text: rule.label
                wrapMode: Text.Wrap
            }
            IconButton {
                icon.name: "undo"
                text: qsTr("Back to the default")
                visible: !rule.isDefault

                onClicked: form.rules.resetRule(rule.index)
            }
            ValueField {
                Accessible.name: rule.label
                Layout.preferredWidth: form.narrow ? 80 : 92
                objectName: "rule." + rule.key
                unit: rule.unit
                value: rule.value

                onTyped: text => refusal = form.rules.setRule(rule.index, text)
            }
        }
    }
    RowLayout {
        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("Start column")
        }
        ValueField {
            Accessible.name: qsTr("Start column")
            Layout.preferredWidth: form.narrow ? 80 : 92
            objectName: "rule.start_column"
            placeholderText: qsTr("Middle")
            value: form.rules.startColumn

            onTyped: text => refusal = form.rules.setStartColumn(text)
        }
    }
    Check {
        checked: form.rules.sideHops
        objectName: "rule.side_hops"
        text: qsTr("The player can hop aside")

        onClicked: form.rules.setSideHops(!checked)
    }
    ScrollSpeeds {
        narrow: form.narrow
        rules: form.rules
    }
    Heading {
        Layout.topMargin: Theme.small
        text: qsTr("What this changes")
    }
    Note {
        Layout.fillWidth: true
        objectName: "impact"
        text: form.rules.impact.summary
    }
    Repeater {
        model: form.rules.impact

        ListEntry {
            id: problem

            required property string cause
            required property string chunkId
            required property int index
            required property bool isError

            Layout.fillWidth: true
            focusPolicy: Qt.TabFocus
            horizontalPadding: Theme.tiny
            implicitHeight: implicitContentHeight + Theme.small
            objectName: "impact." + chunkId
            text: cause
            verticalPadding: Theme.tiny

            contentItem: ProblemLine {
                grave: problem.isError
                text: problem.text
            }

            onClicked: form.rules.impact.select(index)
        }
    }
}
