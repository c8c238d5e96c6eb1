import QtQuick
import Lanesmith

// Makes its content when that is first `used`, and keeps it. That keeps starting quick.
Lazy {
    required property bool used

    Component.onCompleted: active = used
    onUsedChanged: active = active || used
}
