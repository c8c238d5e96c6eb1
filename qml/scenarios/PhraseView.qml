pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// A word of a sentence, or a chip that changes a value.
Item {
    id: phrase

    required property string help
    required property int index
    required property int kind
    required property string label
    required property int letters
    required property list<string> options
    required property string placeholder
    property real room
    required property int sentence
    required property SentenceList sentences
    readonly property bool small: wordStyle === SentenceList.Hint || wordStyle === SentenceList.Captions
    // An entry grows with what is in it.
    property string typing
    required property string words
    property int wordStyle

    signal optionsWanted(Item chip)

    height: small ? 15 : 24
    width: Math.min(room, Math.max(Math.floor(letters * 6.5), Math.ceil(measure.implicitWidth) + [0, 14, 27, 26][kind]))

    PlainLabel {
        id: measure

        anchors.fill: parent
        color: phrase.small ? Theme.faint : phrase.wordStyle === SentenceList.Detail || phrase.wordStyle === SentenceList.Aside ? Theme.muted : Theme.text
        font.pixelSize: phrase.small ? Theme.smallText : phrase.kind === PhraseList.Action ? 12 : 13
        font.weight: phrase.kind === PhraseList.Word && phrase.wordStyle === SentenceList.Heading ? Font.DemiBold : Font.Normal
        text: (phrase.kind === PhraseList.Entry ? phrase.typing : phrase.words) || phrase.placeholder
        visible: phrase.kind === PhraseList.Word
    }
    Lazy {
        active: phrase.kind === PhraseList.Entry
        anchors.fill: parent

        sourceComponent: ValueField {
            id: field

            Accessible.description: phrase.help
            Accessible.name: phrase.label
            hoverEnabled: true
            leftPadding: 7
            objectName: "phrase." + phrase.label
            placeholderText: phrase.placeholder
            rightPadding: 4
            value: phrase.words

            Component.onCompleted: phrase.typing = value
            onDisplayTextChanged: phrase.typing = displayText
            onTyped: text => refusal = phrase.sentences.enter(phrase.sentence, phrase.index, text)

            Tip {
                text: phrase.help ? phrase.label + ". " + phrase.help : phrase.label
                wanted: field.hovered && !field.activeFocus && !field.invalid
            }
        }
    }
    Lazy {
        active: phrase.kind === PhraseList.Choice || phrase.kind === PhraseList.Action
        anchors.fill: parent

        sourceComponent: AbstractButton {
            id: chip

            readonly property bool adds: phrase.kind === PhraseList.Action

            Accessible.description: phrase.help
            Accessible.name: phrase.label
            Accessible.role: adds ? Accessible.Button : Accessible.ComboBox
            focusPolicy: Qt.TabFocus
            hoverEnabled: true
            leftPadding: adds ? 19 : 7
            objectName: "phrase." + phrase.label
            rightPadding: adds ? 4 : 18
            text: phrase.words

            background: Face {
                color: chip.adds ? "transparent" : Theme.control
                control: chip
            }
            contentItem: PlainLabel {
                color: chip.adds ? Theme.accent : Theme.text
                font: measure.font
                text: chip.text
            }

            onClicked: {
                if (phrase.options.length > 0)
                    phrase.optionsWanted(chip);
                else
                    phrase.sentences.choose(phrase.sentence, phrase.index, 0);
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                colour: chip.adds ? Theme.accent : Theme.muted
                name: chip.adds ? "add" : "down"
                size: 11
                x: chip.adds ? 5 : chip.width - 16
            }
            Tip {
                text: phrase.help
                wanted: chip.hovered && !chip.pressed
            }
        }
    }
}
