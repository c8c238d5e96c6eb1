import QtQuick

// Signals `due` once after any number of requests, when the bindings have settled.
QtObject {
    signal due

    function deliver(): void {
        due();
    }
    function request(): void {
        // The qmllint of Qt 6.4 does not know that this is a function.
        Qt.callLater(deliver); // qmllint disable
    }
}
