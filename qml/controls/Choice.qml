pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// A drop-down list of strings. Bind `current`, and write back from `onActivated`.
ComboBox {
    id: choice

    property int current: -1
    // A click does not move the keyboard, but the open list needs it. It goes back here afterwards.
    property Item formerFocus

    function showCurrent(): void {
        currentIndex = current;
    }

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    leftPadding: Theme.small
    rightPadding: Theme.huge

    background: Face {
        color: Theme.control
        control: choice
    }
    contentItem: PlainLabel {
        text: choice.displayText
    }
    delegate: ListEntry {
        required property int index

        highlighted: choice.highlightedIndex === index
        text: choice.textAt(index)
        width: ListView.view.width
    }
    indicator: Icon {
        name: "down"
        size: 12
        x: choice.width - width - Theme.small
        y: (choice.height - height) / 2
    }
    popup: Popup {
        implicitHeight: Math.min(implicitContentHeight + 2 * padding, 360)
        margins: Theme.small
        padding: Theme.tiny
        width: Math.max(choice.width, 170)
        y: choice.height + 2

        background: Sheet {
        }
        contentItem: ListView {
            clip: true
            currentIndex: choice.highlightedIndex
            implicitHeight: contentHeight
            model: choice.popup.visible ? choice.delegateModel : null

            ScrollBar.vertical: ThinScrollBar {
            }
        }

        onAboutToShow: {
            choice.formerFocus = choice.Window.activeFocusItem;
            choice.forceActiveFocus(Qt.PopupFocusReason);
        }
        onClosed: {
            if (choice.activeFocus && choice.formerFocus)
                choice.formerFocus.forceActiveFocus(choice.formerFocus === choice ? Qt.TabFocusReason : Qt.PopupFocusReason);
        }
    }

    Component.onCompleted: showCurrent()
    onActivated: refresh.request()
    onCountChanged: refresh.request()
    onCurrentChanged: showCurrent()
    onModelChanged: refresh.request()

    Later {
        id: refresh

        onDue: choice.showCurrent()
    }
}
