import QtQuick
import Lanesmith

// Each grade has a shape as well as a colour.
Icon {
    property int grade: Grade.Unknown

    colour: [Theme.faint, Theme.good, Theme.muted, Theme.warning, Theme.danger][grade]
    name: ["more", "check", "info", "warning", "error"][grade]
}
