import QtQuick
import QtQuick.Controls
import Lanesmith

// A dialog with two answers. The one called `yes` is the default, unless it is `risky`.
Modal {
    id: question

    // Escape and either answer close it. Otherwise it stays for as long as `visible` is bound to be true.
    property bool cancellable
    property string no
    property bool risky
    property string yes

    signal agreed
    signal declined

    closePolicy: cancellable ? Popup.CloseOnEscape : Popup.NoAutoClose

    buttons: [
        TextButton {
            id: noButton

            objectName: question.objectName + ".no"
            primary: question.risky
            text: question.no

            onClicked: {
                if (question.cancellable)
                    question.close();
                question.declined();
            }
        },
        TextButton {
            id: yesButton

            objectName: question.objectName + ".yes"
            primary: !question.risky
            text: question.yes

            onClicked: {
                if (question.cancellable)
                    question.close();
                question.agreed();
            }
        }
    ]

    onAboutToShow: (risky ? noButton : yesButton).focus = true
}
