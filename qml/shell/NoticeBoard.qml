import QtQuick
import Lanesmith

// Shows what the view-models have to tell.
Item {
    id: board

    required property Notices notices
    required property Review review

    signal undoWanted

    Connections {
        function onFailed(title: string, details: string): void {
            failure.title = title;
            failure.message = details;
            failure.open();
        }
        function onTold(message: string): void {
            toast.text = message;
            fade.restart();
        }

        target: board.notices
    }
    Timer {
        id: fade

        interval: 2000 + 40 * toast.text.length

        onTriggered: toast.text = ""
    }
    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.small
        y: Theme.medium

        Banner {
            anchors.horizontalCenter: parent.horizontalCenter
            isWarning: true
            objectName: "warning"
            text: board.notices.warning

            onDismissed: board.notices.warning = ""
        }
        Banner {
            anchors.horizontalCenter: parent.horizontalCenter
            isWarning: true
            objectName: "loss"
            offer.icon.name: "undo"
            offer.objectName: "loss.undo"
            offer.text: qsTr("Undo")
            offer.tip: "Ctrl+Z"
            text: board.notices.loss

            offer.onClicked: board.undoWanted()
            onDismissed: board.notices.loss = ""
        }
        Banner {
            anchors.horizontalCenter: parent.horizontalCenter
            objectName: "news"
            offer.icon.name: "compare"
            offer.objectName: "news.compare"
            offer.text: qsTr("Compare")
            text: board.review.news

            offer.onClicked: board.review.showReload()
            onDismissed: board.review.news = ""
        }
        Banner {
            id: toast

            anchors.horizontalCenter: parent.horizontalCenter
            objectName: "toast"
        }
    }
    Modal {
        id: failure

        objectName: "failure"
        width: 560

        buttons: TextButton {
            focus: true
            objectName: "failure.close"
            primary: true
            text: qsTr("Close")

            onClicked: failure.close()
        }
    }
}
