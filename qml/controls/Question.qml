import QtQuick
import QtQuick.Controls
import Lanesmith

// A dialog with two answers. The one called `yes` is the default.
Modal {
    id: question

    property string no
    property string yes

    signal agreed
    signal declined

    closePolicy: Popup.NoAutoClose

    buttons: [
        TextButton {
            objectName: question.objectName + ".no"
            text: question.no

            onClicked: question.declined()
        },
        TextButton {
            focus: true
            objectName: question.objectName + ".yes"
            primary: true
            text: question.yes

            onClicked: question.agreed()
        }
    ]
}
