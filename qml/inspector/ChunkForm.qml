import QtQuick
import QtQuick.Layouts
import Lanesmith

Form {
    id: form

    readonly property ChunkInspector chunk: editor.chunkInspector
    required property Editor editor

    function editName(): void {
        name.forceActiveFocus();
        name.selectAll();
    }

    enabled: editor.document.hasChunk

    Labelled {
        label: qsTr("Name")

        ValueField {
            id: name

            Accessible.name: qsTr("Name")
            Layout.fillWidth: true
            objectName: "chunkName"
            value: form.chunk.name

            onTyped: text => form.editor.library.nameChunk(text)
        }
    }
    Labelled {
        label: qsTr("Id")
        note: qsTr("The file's name, and what scenarios call this chunk. They follow when it changes.")

        ValueField {
            Accessible.name: qsTr("Id")
            Layout.fillWidth: true
            objectName: "chunkId"
            unit: form.width < 250 ? "" : ".chunk.json"
            value: form.editor.library.currentId

            onTyped: text => refusal = form.editor.library.renameChunk(text)
        }
    }
    Labelled {
        label: qsTr("Tags")
        note: qsTr("With commas between them. Scenarios draw chunks by tag.")

        TagField {
            Accessible.name: qsTr("Tags")
            library: form.editor.library
            Layout.fillWidth: true
            objectName: "chunkTags"
            value: form.chunk.tags

            onTyped: text => form.chunk.setTags(text)
        }
    }
    Labelled {
        label: qsTr("Difficulty")
        note: form.chunk.difficultyNote
        objectName: "difficultyRow"

        GestureSlider {
            Accessible.name: qsTr("Difficulty")
            Layout.fillWidth: true
            current: form.chunk.difficulty
            document: form.editor.document
            from: 1
            stepSize: 1
            to: 10

            onMoved: form.chunk.setDifficulty(value)
        }
        ValueField {
            Accessible.name: qsTr("Difficulty")
            Layout.preferredWidth: 96
            objectName: "chunkDifficulty"
            value: form.chunk.difficulty

            onTyped: text => refusal = form.chunk.setDifficultyText(text)
        }
    }
    TextButton {
        Layout.topMargin: -Theme.tiny
        objectName: "addCurves"
        text: qsTr("Add a curve")
        tip: qsTr("Runs then start with the easiest chunks, and work up to the hardest.")
        visible: form.chunk.canAddCurves

        onClicked: form.chunk.addCurves()
    }
    Labelled {
        label: qsTr("Width")
        note: qsTr("All chunks of one scenario share a width.")

        GestureSlider {
            Accessible.name: qsTr("Width")
            Layout.fillWidth: true
            current: form.chunk.width
            document: form.editor.document
            from: 3
            stepSize: 1
            to: 21

            onMoved: form.chunk.setWidth(value)
        }
        ValueField {
            Accessible.name: qsTr("Width")
            Layout.preferredWidth: 96
            objectName: "chunkWidth"
            unit: qsTr("columns")
            value: form.chunk.width

            onTyped: text => refusal = form.chunk.setWidthText(text)
        }
    }
    PropertiesForm {
        editor: form.editor
        example: '{"music": "chase"}'
        name: "chunkProperties"
        properties: form.chunk.properties
    }
}
