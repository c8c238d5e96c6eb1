pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Lanesmith

// Tags with commas between them. It offers the project's own for the one being typed: an arrow key or a click
// writes one in.
ValueField {
    id: field

    required property Library library
    property int offered: -1
    property list<string> offers
    // What was typed before the tag that is being completed.
    property string start

    function take(index: int): void {
        offered = index;
        text = start + offers[index];
    }

    Keys.onDownPressed: {
        if (popup.visible)
            take((offered + 1) % offers.length);
    }
    Keys.onUpPressed: {
        if (popup.visible)
            take((offered > 0 ? offered : offers.length) - 1);
    }
    onTextEdited: {
        const comma = text.lastIndexOf(",");
        start = comma < 0 ? "" : text.slice(0, comma) + ", ";
        offered = -1;
        offers = library.completeTag(text);
    }

    Popup {
        id: popup

        // Over the field, where there is no room under it.
        function place(): void {
            const under = field.mapToItem(null, 0, field.height + height).y < field.Window.height - Theme.small;
            y = under ? field.height + 2 : -height - 2;
        }

        closePolicy: Popup.NoAutoClose
        height: Math.min(field.offers.length, 5) * Theme.controlHeight + 2 * padding
        padding: Theme.tiny
        visible: field.edited && field.activeFocus && field.offers.length > 0
        width: field.width

        background: Sheet {
        }
        RowList {
            id: list

            anchors.fill: parent

            activeFocusOnTab: false
            model: field.offers.length
            wantedRow: field.offered

            delegate: ListEntry {
                required property int index

                highlighted: index === field.offered
                objectName: "tagOffer." + text
                text: field.offers[index] || ""
                width: list.width

                onClicked: {
                    field.take(index);
                    field.commit();
                }
            }
        }

        onAboutToShow: place()
        onHeightChanged: place()
    }
}
