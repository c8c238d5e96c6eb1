import QtQuick
import QtQuick.Layouts
import Lanesmith

// A first chunk in five steps, on a card that leaves the editor free to use.
Sheet {
    id: guide

    readonly property list<string> advice: [qsTr("Under the lanes, click the car to add a road, or press 2. Add a rail with 4. Drag a lane to move it, and click the tiles of a grass lane to plant trees."), qsTr("Press Space to watch. Select a road, and change its speed and cycle on the right. A hollow handle is a value that is rolled anew for each copy: press R to see another."), qsTr("Each bar on the timeline is a vehicle passing the player's column. Drag a track sideways. The route through the gaps follows your hand, and the top bar says how much room each hop has."), qsTr("Press F5, and cross it with the arrow keys. Escape brings you back."), qsTr("Ctrl+S saves, and Ctrl+E exports a pack for your game. Ctrl+K finds every other command.")]
    readonly property bool atEnd: step === titles.length - 1
    property int step
    readonly property list<string> titles: [qsTr("Lay some lanes"), qsTr("Tune the traffic"), qsTr("Make it fair"), qsTr("Play it"), qsTr("Keep it")]

    signal finished

    border.color: Theme.accent
    implicitHeight: column.height + 2 * Theme.medium
    objectName: "guide"

    onFinished: step = 0

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        spacing: Theme.small
        width: parent.width - 2 * Theme.medium

        Heading {
            text: guide.titles[guide.step]
        }
        Note {
            Layout.fillWidth: true
            font.pixelSize: 12
            lineHeight: 1.15
            text: guide.advice[guide.step]
        }
        RowLayout {
            Note {
                Layout.fillWidth: true
                text: qsTr("%1 of %2").arg(guide.step + 1).arg(guide.titles.length)
            }
            TextButton {
                text: guide.step === 0 ? qsTr("Close") : qsTr("Back")

                onClicked: guide.step === 0 ? guide.finished() : --guide.step
            }
            TextButton {
                objectName: "guide.next"
                primary: true
                text: guide.atEnd ? qsTr("Done") : qsTr("Next")

                onClicked: guide.atEnd ? guide.finished() : ++guide.step
            }
        }
    }
}
