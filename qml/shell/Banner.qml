import QtQuick
import QtQuick.Layouts
import Lanesmith

// A message that floats over the work, for as long as it has text.
Sheet {
    id: banner

    property bool isWarning
    // It shows if it is given a text.
    property alias offer: offerButton
    property string text

    signal dismissed

    Accessible.name: text
    Accessible.role: Accessible.AlertMessage
    border.color: isWarning ? Theme.warning : Theme.raised
    implicitHeight: row.implicitHeight + 2 * Theme.small
    implicitWidth: row.implicitWidth + 2 * Theme.medium
    visible: text !== ""

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Theme.small

        Icon {
            colour: banner.isWarning ? Theme.warning : Theme.muted
            name: banner.isWarning ? "warning" : "info"
        }
        PlainLabel {
            Layout.maximumWidth: 560
            text: banner.text
            wrapMode: Text.Wrap
        }
        TextButton {
            id: offerButton

            visible: text !== ""
        }
        IconButton {
            icon.name: "close"
            text: qsTr("Dismiss")
            visible: banner.isWarning || offerButton.visible

            onClicked: banner.dismissed()
        }
    }
}
