pragma ComponentBehavior: Bound
import QtQml.Models
import QtQuick
import QtQuick.Controls
import Lanesmith

// Shows `text` beside its parent while `wanted`. The popup is made only then: there are hundreds of tips.
Item {
    id: tip

    property int delay: 600
    property string text
    property bool wanted

    visible: false

    Instantiator {
        active: tip.wanted && tip.text !== ""

        ToolTip {
            closePolicy: Popup.NoAutoClose
            delay: tip.delay
            padding: Theme.small
            parent: tip.parent
            width: Math.min(implicitWidth, 320)
            // The style would centre it by the width that its text has without wrapping.
            x: (tip.parent.width - width) / 2

            background: Rectangle {
                border.color: Theme.raised
                color: Theme.base
                radius: Theme.radius
            }
            contentItem: PlainLabel {
                font.pixelSize: 12
                maximumLineCount: 24
                text: tip.text
                wrapMode: Text.Wrap
            }

            Component.onCompleted: visible = true
        }
    }
}
