import QtQuick
import Lanesmith

Tab {
    id: tab

    readonly property int count: problems.errors + problems.warnings
    required property Editor editor
    readonly property ProblemList problems: editor.fairness.problems

    Accessible.description: qsTr("%1 errors, %2 warnings").arg(problems.errors).arg(problems.warnings)
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    rightPadding: Theme.small + (count > 0 ? bubble.width + 6 : 0)
    text: qsTr("Problems")

    Rectangle {
        id: bubble

        anchors.verticalCenter: parent.verticalCenter
        color: tab.problems.errors > 0 ? Theme.danger : Theme.warning
        height: 16
        radius: 8
        visible: tab.count > 0
        width: Math.max(height, number.implicitWidth + Theme.small)
        x: tab.width - width - Theme.small

        Heading {
            id: number

            anchors.centerIn: parent
            color: Theme.overAccent
            font.pixelSize: Theme.smallText
            text: tab.count
        }
    }
}
