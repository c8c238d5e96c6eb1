import QtQuick
import QtQuick.Layouts
import Lanesmith

// Sentences about the project. Each change takes effect at once, and can be undone.
Modal {
    id: dialog

    // What tests call its parts.
    required property string name
    required property SentenceList sentences

    objectName: name + "Dialog"
    width: Math.min(640, parent.width - 2 * Theme.large)

    buttons: TextButton {
        objectName: dialog.name + ".close"
        primary: true
        text: qsTr("Done")

        onClicked: dialog.close()
    }

    Form {
        Layout.fillWidth: true
        Layout.margins: -Theme.medium
        Layout.preferredHeight: Math.min(contentHeight, dialog.parent.height - 190)

        ProseView {
            objectName: dialog.name
            sentences: dialog.sentences
        }
    }
}
