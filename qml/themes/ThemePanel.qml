pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lanesmith

Item {
    id: panel

    readonly property ThemeDesk desk: editor.themes
    required property Editor editor
    readonly property ThemeLibrary library: desk.library
    property int page
    // The entry of the look that is open.
    property Item unfolded

    EmptyState {
        advice: panel.library.mayAdd ? qsTr("A theme gives the game your own models, colours and sounds. Start one here, or drop a .glb, .gltf or .vox file on anything in the playfield.") : qsTr("Only a project can have one. Make this chunk a project with Save As.")
        iconName: "model"
        title: qsTr("No theme yet")
        visible: panel.library.current < 0

        TextButton {
            Layout.alignment: Qt.AlignHCenter
            icon.name: "add"
            objectName: "theme.start"
            text: qsTr("New theme")
            visible: panel.library.mayAdd

            onClicked: panel.library.add()
        }
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        visible: panel.library.current >= 0

        RowLayout {
            Layout.bottomMargin: 0
            Layout.margins: Theme.medium
            spacing: 0

            Choice {
                Accessible.name: qsTr("Theme")
                Layout.fillWidth: true
                Layout.rightMargin: Theme.tiny
                current: panel.library.current
                model: panel.library.ids
                objectName: "theme.choice"

                onActivated: index => panel.library.choose(textAt(index))
            }
            IconButton {
                icon.name: "add"
                objectName: "theme.add"
                text: qsTr("New theme")

                onClicked: panel.library.add()
            }
            IconButton {
                icon.name: "duplicate"
                objectName: "theme.duplicate"
                text: qsTr("Duplicate the theme")

                onClicked: panel.library.duplicate()
            }
            IconButton {
                icon.name: "delete"
                objectName: "theme.remove"
                text: qsTr("Delete the theme")

                onClicked: panel.library.remove()
            }
        }
        Segmented {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.medium
            Layout.rightMargin: Theme.medium
            Layout.topMargin: Theme.small
            current: panel.page
            objectName: "theme.page"
            options: [qsTr("Looks"), qsTr("Sounds"), qsTr("Setup")]

            onChosen: index => panel.page = index
        }
        Form {
            id: looks

            Layout.fillHeight: true
            Layout.fillWidth: true
            spacing: 0
            visible: panel.page === 0

            onContentHeightChanged: revealing.request()

            Repeater {
                model: panel.desk.looks

                LookEntry {
                    id: entry

                    desk: panel.desk
                    document: panel.editor.document

                    Component.onCompleted: panel.unfolded = open ? entry : panel.unfolded
                    onOpenChanged: {
                        if (open) {
                            panel.unfolded = entry;
                            panel.page = 0;
                            revealing.request();
                        } else if (panel.unfolded === entry) {
                            panel.unfolded = null;
                        }
                    }
                }
            }
        }
        Form {
            Layout.fillHeight: true
            Layout.fillWidth: true
            spacing: 6
            visible: panel.page === 1

            Repeater {
                model: panel.desk.sounds

                ColumnLayout {
                    id: sound

                    required property int index
                    required property string label
                    required property string path
                    required property string problem

                    ThemeRow {
                        label: sound.label
                        labelWidth: 76

                        FileSlot {
                            Accessible.name: sound.label
                            desk: panel.desk
                            forSounds: true
                            objectName: "sound." + sound.index
                            path: sound.path
                            placeholder: qsTr("Built-in")

                            onCleared: panel.desk.sounds.clear(sound.index)
                            onTaken: files => panel.desk.sounds.take(sound.index, files)
                        }
                    }
                    ProblemLine {
                        text: sound.problem
                        visible: text !== ""
                    }
                }
            }
        }
        Form {
            Layout.fillHeight: true
            Layout.fillWidth: true
            spacing: Theme.small
            visible: panel.page === 2

            ThemeRow {
                label: qsTr("Id")

                ValueField {
                    Accessible.name: qsTr("Id")
                    Layout.fillWidth: true
                    objectName: "theme.id"
                    unit: panel.width < 280 ? "" : ".theme.json"
                    value: panel.library.currentId

                    onTyped: text => refusal = panel.library.rename(text)
                }
            }
            ColourRow {
                colours: panel.library.sky
                label: qsTr("Sky")
                objectName: "theme.sky"
                tip: qsTr("The colour of shade, and of the haze beside the field.")
                usual: panel.library.builtInSky

                onTyped: text => refusal = panel.library.setSky(text)
            }
            ColourRow {
                colours: panel.library.light
                label: qsTr("Light")
                objectName: "theme.light"
                tip: qsTr("The colour of the sun.")
                usual: panel.library.builtInLight

                onTyped: text => refusal = panel.library.setLight(text)
            }
            Check {
                checked: panel.library.isProjects
                objectName: "theme.isProjects"
                text: qsTr("The project’s theme")

                onClicked: panel.library.setIsProjects(!checked)
            }
            Note {
                Layout.fillWidth: true
                text: qsTr("That is the one for chunks, and for scenarios that name none. While this tab is open, chunks are shown in the theme that you are editing.")
            }
        }
    }
    Later {
        id: revealing

        onDue: {
            if (panel.unfolded && !panel.editor.document.inGesture) {
                const bottom = panel.unfolded.y + panel.unfolded.height + 2 * Theme.medium - looks.height;
                looks.contentY = Math.max(0, Math.min(panel.unfolded.y, Math.max(looks.contentY, bottom)));
            }
        }
    }
}
