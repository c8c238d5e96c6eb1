pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property PeriodMatcher periods

    message: qsTr("The selected lanes take the period of the lane that you choose, and stop drifting against it. Both periods are pinned.")
    title: qsTr("Match period to a lane")
    objectName: "matchPeriodDialog"
    width: 400

    buttons: TextButton {
        text: qsTr("Cancel")

        onClicked: dialog.close()
    }

    RowList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 340, dialog.parent.height - 250)
        activeFocusOnTab: false
        model: dialog.periods

        delegate: LaneButton {
            id: choice

            required property string period

            objectName: "matchPeriod." + lane
            width: list.width

            Keys.onReturnPressed: clicked()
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
