import QtQuick
import QtQuick.Layouts

// Takes up what is left of a row.
Item {
    Layout.fillWidth: true
}
