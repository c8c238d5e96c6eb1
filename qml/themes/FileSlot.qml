pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs
import QtQuick.Layouts
import Lanesmith

// The place of a model or a sound: click to choose a file, or drop one on it.
AbstractButton {
    id: slot

    required property ThemeDesk desk
    property bool forSounds
    property string path
    property string placeholder

    signal cleared
    signal taken(var files)

    Accessible.role: Accessible.Button
    Layout.fillWidth: true
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: 80
    leftPadding: Theme.small

    background: Face {
        border.color: slot.visualFocus ? Theme.accent : Theme.line
        border.width: 1
        color: slot.path ? Theme.control : "transparent"
        control: slot
    }
    contentItem: RowLayout {
        spacing: 6

        Icon {
            colour: Theme.faint
            name: "folder"
            size: 14
        }
        PlainLabel {
            Layout.fillWidth: true
            color: slot.path ? Theme.text : Theme.muted
            text: slot.path.split("/").pop() || slot.placeholder
        }
        IconButton {
            icon.name: "close"
            objectName: slot.objectName + ".clear"
            text: qsTr("Remove")
            visible: slot.path !== ""

            onClicked: slot.cleared()
        }
    }

    onClicked: browsing.active = true

    Tip {
        text: slot.path
        wanted: slot.hovered && !slot.pressed
    }
    ArtDrop {
        desk: slot.desk
        forSounds: slot.forSounds

        onTaken: files => slot.taken(files)
    }
    Lazy {
        id: browsing

        sourceComponent: Item {
            Component.onCompleted: opening.request()

            FileDialog {
                id: browser

                currentFolder: slot.desk.library.lastFolder
                nameFilters: [slot.forSounds ? qsTr("Sounds (*.wav *.ogg)") : qsTr("Models (*.glb *.gltf *.vox)")]
                title: slot.forSounds ? qsTr("Choose a sound") : qsTr("Choose a model")

                onAccepted: {
                    slot.taken([selectedFile]);
                    browsing.active = false;
                }
                onRejected: browsing.active = false
            }
            // The dialog finds its window through this item, which has none yet.
            Later {
                id: opening

                onDue: browser.open()
            }
        }
    }
}
