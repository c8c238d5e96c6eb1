pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

// One sentence, with its problem under it.
FocusScope {
    id: view

    required property bool inError
    readonly property bool indented: style === SentenceList.Detail || style === SentenceList.Captions || style === SentenceList.Aside
    required property int index
    required property bool movesDown
    required property bool movesUp
    required property string note
    required property PhraseList phrases
    required property string problem
    required property bool removable
    required property SentenceList sentences
    required property int style
    readonly property bool underHand: pointer.hovered || activeFocus

    signal menuWanted(Item button)
    signal optionsWanted(Item chip, PhraseView phrase)

    height: column.y + column.height + 2

    HoverHandler {
        id: pointer
    }
    Rectangle {
        color: Theme.line
        height: 1
        visible: view.style === SentenceList.Heading && view.index > 0
        width: parent.width
        y: Theme.small
    }
    Rectangle {
        color: Theme.line
        height: parent.height
        visible: view.indented
        width: 2
        x: 2
    }
    Column {
        id: column

        spacing: 2
        width: parent.width - x - (view.removable ? 20 : 0)
        x: view.style === SentenceList.Aside ? 2 * Theme.medium : view.indented ? Theme.medium : 0
        y: view.index === 0 ? 0 : view.style === SentenceList.Heading ? 15 : view.style === SentenceList.Main ? 6 : 2

        Flow {
            id: flow

            spacing: view.style === SentenceList.Hint ? 3 : Theme.tiny
            width: parent.width

            Repeater {
                model: view.phrases

                PhraseView {
                    id: phrase

                    room: flow.width
                    sentence: view.index
                    sentences: view.sentences
                    wordStyle: view.style

                    onOptionsWanted: chip => view.optionsWanted(chip, phrase)
                }
            }
            Note {
                color: Theme.faint
                height: 24
                text: view.note
                visible: text !== ""
            }
        }
        ProblemLine {
            grave: view.inError
            objectName: "sentenceProblem"
            text: view.problem
            visible: text !== ""
            width: column.width
        }
    }
    IconButton {
        id: button

        anchors.right: parent.right
        anchors.rightMargin: -Theme.tiny
        colour: view.underHand ? Theme.text : Theme.faint
        height: 24
        icon.name: view.movesUp || view.movesDown ? "more" : "close"
        objectName: "sentence." + view.index
        text: view.movesUp || view.movesDown ? qsTr("Move or remove") : qsTr("Remove")
        visible: view.removable
        width: 22
        y: column.y

        onClicked: view.movesUp || view.movesDown ? view.menuWanted(button) : view.sentences.remove(view.index)
    }
}
