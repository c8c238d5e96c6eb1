import QtQuick

// Fills itself with `sourceComponent` while `active`. The Loader of Qt 6.4 refuses bound components.
Item {
    id: lazy

    property bool active
    property Item item
    property alias sourceComponent: maker.delegate

    Repeater {
        id: maker

        model: lazy.active ? 1 : 0

        onItemAdded: (index, made) => {
            made.anchors.fill = lazy;
            lazy.item = made;
        }
    }
}
