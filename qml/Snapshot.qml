import QtQuick
import Lanesmith

// A window that is never shown, for `lanesmith render` to take a picture of.
Window {
    property alias stage: field.stage

    height: 720
    width: 1280

    PlayfieldView {
        id: field

        height: 720
        width: 1280
    }
}
