pragma Singleton
import QtQuick

// Every colour, size and spacing of the editor.
QtObject {
    readonly property color accent: "#ffc247"
    readonly property color accentWash: "#29ffc247"
    readonly property color base: "#14161b"
    readonly property color calm: "#3fa9bd"
    readonly property color caution: "#ffd94d"
    readonly property color control: "#2b2f39"
    readonly property int controlHeight: 28
    readonly property color danger: "#ff7269"
    readonly property color faint: "#737b8c"
    // It leans to blue, to stay apart from `danger` where red and green look alike.
    readonly property color good: "#5cdcc4"
    readonly property int headerHeight: 36
    readonly property color hover: "#14ffffff"
    readonly property int huge: 24
    readonly property int large: 16
    readonly property int largeText: 16
    readonly property color line: "#30343f"
    readonly property int medium: 12
    readonly property color muted: "#a0a7b6"
    readonly property color overAccent: "#231a05"
    readonly property color panel: "#1d2027"
    readonly property int radius: 5
    readonly property color raised: "#3d4350"
    readonly property color scrim: "#b00b0c10"
    readonly property int small: 8
    readonly property int smallText: 11
    readonly property color text: "#e9ebf0"
    readonly property int tiny: 4
    readonly property int usualText: 13
    readonly property color warning: "#ffa552"
}
