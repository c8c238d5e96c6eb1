pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Lanesmith

// A form that reads as sentences.
Item {
    id: prose

    // What the open popup or menu belongs to.
    property int phrase
    property int sentence
    required property SentenceList sentences

    Layout.fillWidth: true
    // A layout without height never hands out its width, and sentences without width have no height.
    implicitHeight: Math.max(lines.height, 1)

    Column {
        id: lines

        Repeater {
            model: prose.sentences

            SentenceView {
                sentences: prose.sentences
                width: prose.width

                onMenuWanted: button => {
                    prose.sentence = index;
                    up.enabled = movesUp;
                    down.enabled = movesDown;
                    menu.parent = button;
                    menu.open();
                }
                onOptionsWanted: (chip, phrase) => {
                    prose.sentence = index;
                    prose.phrase = phrase.index;
                    choices.options = Array.from(phrase.options);
                    choices.offer(chip, phrase.words);
                }
            }
        }
    }
    OptionPopup {
        id: choices

        onChosen: option => prose.sentences.choose(prose.sentence, prose.phrase, option)
    }
    AppMenu {
        id: menu

        width: 160
        y: 24

        Action {
            id: up

            icon.name: "up"
            objectName: "sentenceUp"
            text: qsTr("Move Up")

            onTriggered: prose.sentences.moveUp(prose.sentence)
        }
        Action {
            id: down

            icon.name: "down"
            objectName: "sentenceDown"
            text: qsTr("Move Down")

            onTriggered: prose.sentences.moveDown(prose.sentence)
        }
        Action {
            icon.name: "delete"
            objectName: "sentenceRemove"
            text: qsTr("Remove")

            onTriggered: prose.sentences.remove(prose.sentence)
        }
    }
}
