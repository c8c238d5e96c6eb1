pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A window of its own, so that the tutorial can stand beside the editor.
AppWindow {
    id: window

    function scrollTo(y: real): void {
        paper.contentY = Math.max(0, Math.min(y, paper.contentHeight - paper.height));
    }

    height: Math.min(760, Screen.desktopAvailableHeight - 40)
    minimumHeight: 300
    minimumWidth: 560
    title: qsTr("Lanesmith manual")
    width: Math.min(900, Screen.desktopAvailableWidth)

    Manual {
        id: manual

        linkColour: Theme.accent
        ruleColour: Theme.raised

        Component.onCompleted: view = words.textDocument
        onPageChanged: window.scrollTo(0)
    }
    RowLayout {
        anchors.fill: parent
        focus: true
        spacing: 0

        Keys.onEscapePressed: window.close()
        Keys.onPressed: event => {
            if (event.key === Qt.Key_PageDown || event.key === Qt.Key_PageUp)
                window.scrollTo(paper.contentY + (event.key === Qt.Key_PageDown ? 0.9 : -0.9) * paper.height);
        }
        Keys.onDownPressed: window.scrollTo(paper.contentY + 48)
        Keys.onLeftPressed: --manual.page
        Keys.onRightPressed: ++manual.page
        Keys.onUpPressed: window.scrollTo(paper.contentY - 48)

        ListView {
            id: pages

            Accessible.name: qsTr("Pages")
            Accessible.role: Accessible.List
            Layout.fillHeight: true
            Layout.margins: Theme.small
            Layout.preferredWidth: 200
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            model: manual.titles

            delegate: ListEntry {
                required property int index
                required property string modelData

                focusPolicy: Qt.TabFocus
                highlighted: index === manual.page
                objectName: "manual.page." + index
                text: modelData
                width: pages.width

                onClicked: manual.page = index
            }
        }
        Rectangle {
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: Theme.base

            Flickable {
                id: paper

                anchors.fill: parent
                boundsBehavior: Flickable.StopAtBounds
                clip: true
                contentHeight: words.height

                ScrollBar.vertical: ThinScrollBar {
                }

                TextEdit {
                    id: words

                    activeFocusOnPress: true
                    baseUrl: "qrc:/docs/"
                    color: Theme.text
                    font.pixelSize: 14
                    objectName: "manual.text"
                    padding: Theme.huge
                    readOnly: true
                    selectByMouse: true
                    selectionColor: Theme.raised
                    textFormat: TextEdit.RichText
                    width: Math.min(paper.width, 820)
                    wrapMode: TextEdit.Wrap

                    onLinkActivated: link => {
                        const place = manual.follow(link);
                        if (place >= 0)
                            window.scrollTo(positionToRectangle(place).y - Theme.huge);
                    }

                    HoverHandler {
                        cursorShape: words.hoveredLink ? Qt.PointingHandCursor : Qt.IBeamCursor
                    }
                }
            }
        }
    }
}
