import QtQuick
import QtQuick.Controls
import Lanesmith

// The palette is for the controls that Qt draws, such as its file dialog.
ApplicationWindow {
    color: Theme.panel
    palette.base: Theme.base
    palette.brightText: Theme.text
    palette.button: Theme.control
    palette.buttonText: Theme.text
    palette.dark: Theme.faint
    palette.highlight: Qt.darker(Theme.accent, 2.1)
    palette.highlightedText: Theme.text
    palette.light: Theme.control
    palette.mid: Theme.raised
    palette.midlight: Theme.raised
    palette.text: Theme.text
    palette.window: Theme.panel
    palette.windowText: Theme.text

    // The title bar would push the foot of a window as tall as the screen off it.
    Component.onCompleted: {
        if (visible && height >= Screen.desktopAvailableHeight)
            showMaximized();
    }
}
