pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property PeriodMatcher periods

    message: qsTr("The selected lanes take the period of the lane that you choose, and stop drifting against it. Both periods are pinned.")
    title: qsTr("Match period to a lane")
    width: 400

    buttons: TextButton {
        text: qsTr("Cancel")

        onClicked: dialog.close()
    }

    ListView {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 340)
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: dialog.periods

        ScrollBar.vertical: ThinScrollBar {
        }
        delegate: LaneButton {
            id: choice

            required property string period

            objectName: "matchPeriod." + lane
            width: list.width

            onClicked: {
                dialog.close();
                dialog.periods.matchTo(lane);
            }

            Note {
                anchors.right: parent.right
                anchors.rightMargin: Theme.medium
                anchors.verticalCenter: parent.verticalCenter
                text: choice.period
            }
        }
    }
}
