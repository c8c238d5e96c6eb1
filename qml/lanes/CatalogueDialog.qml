import QtQuick
import QtQuick.Layouts
import Lanesmith

Modal {
    id: dialog

    required property ScenarioDesk desk

    message: qsTr("A change here reaches every lane that uses it, but for what a lane has set for itself.")
    objectName: "catalogueDialog"
    title: qsTr("Things and lane types")
    width: Math.min(640, parent.width - 2 * Theme.large)

    buttons: TextButton {
        objectName: "catalogue.close"
        primary: true
        text: qsTr("Done")

        onClicked: dialog.close()
    }

    onVisibleChanged: desk.catalogueShown = visible

    Form {
        Layout.fillWidth: true
        Layout.margins: -Theme.medium
        Layout.preferredHeight: Math.min(contentHeight, dialog.parent.height - 190)

        ProseView {
            objectName: "catalogue"
            sentences: dialog.desk.catalogue
        }
    }
}
