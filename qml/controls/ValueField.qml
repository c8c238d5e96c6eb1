import QtQuick
import Lanesmith

// Shows `value`, and hands over what was typed on Enter, on losing focus, or when the document asks.
// The handler of `typed` sets `refusal` to say why the text will not do.
EntryField {
    id: field

    property bool edited
    property string refusal
    property string value

    signal typed(string text)

    function commit(): void {
        if (edited) {
            edited = false;
            typed(text);
            showValue();
        }
    }
    function showValue(): void {
        edited = false;
        text = value;
        cursorPosition = 0;
        if (activeFocus)
            selectAll();
    }

    invalid: refusal !== ""

    Component.onCompleted: showValue()
    Keys.onEscapePressed: event => {
        // With no typing to take back, the key is for the dialog.
        event.accepted = edited;
        showValue();
        focus = false;
    }
    onAccepted: {
        commit();
        // Whoever came by Tab goes on from here. Otherwise the keys go back to the editor.
        focus = invalid || focusReason === Qt.TabFocusReason || focusReason === Qt.BacktabFocusReason;
    }
    onActiveFocusChanged: activeFocus ? selection.request() : commit()
    onTextEdited: {
        edited = true;
        refusal = "";
    }
    onValueChanged: {
        refusal = "";
        if (!edited)
            showValue();
    }

    Tip {
        delay: 0
        text: field.refusal
        wanted: field.invalid
    }
    Timer {
        interval: 5000
        running: field.invalid

        onTriggered: field.refusal = ""
    }

    Later {
        id: selection

        onDue: field.selectAll()
    }
}
