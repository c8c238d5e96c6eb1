import QtQuick
import QtQuick.Layouts
import Lanesmith

// What a lane or a layer follows, and what to do about the ways in which it differs.
Rectangle {
    id: note

    required property PartEditor part

    color: Theme.base
    implicitHeight: column.implicitHeight + 2 * Theme.small
    radius: Theme.radius

    ColumnLayout {
        id: column

        spacing: 6
        width: parent.width - 2 * Theme.small
        x: Theme.small
        y: Theme.small

        Note {
            Layout.fillWidth: true
            objectName: "following"
            text: note.part.following
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.tiny

            SmallButton {
                enabled: note.part.differs
                objectName: "following.apply"
                text: qsTr("Apply to all")
                tip: qsTr("Make the definition like this, for every lane that uses it")

                onClicked: note.part.applyToAll()
            }
            SmallButton {
                enabled: note.part.differs
                objectName: "following.revert"
                text: qsTr("Revert")
                tip: qsTr("Make this like the definition again")

                onClicked: note.part.revertToType()
            }
            SmallButton {
                objectName: "following.detach"
                text: qsTr("Detach")
                tip: qsTr("Keep this as it is, whatever becomes of the definition")

                onClicked: note.part.detach()
            }
        }
    }

    component SmallButton: TextButton {
        horizontalPadding: Theme.small
        implicitHeight: 24
    }
}
