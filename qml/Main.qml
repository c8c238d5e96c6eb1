pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

AppWindow {
    id: window

    required property Editor editor
    // The panels take longer to make than all else, so the window opens on the playfield and they follow.
    property bool furnished

    height: Math.min(Preferences.recall("window/height", 900), Screen.desktopAvailableHeight)
    minimumHeight: 460
    minimumWidth: 920
    title: editor.document.open ? editor.document.name + (editor.document.modified ? " •" : "") + " – Lanesmith" : "Lanesmith"
    visible: true
    width: Math.min(Preferences.recall("window/width", 1600), Screen.desktopAvailableWidth)

    header: Lazy {
        active: window.furnished
        height: 44

        sourceComponent: TopBar {
            actions: editorActions
            editor: window.editor
            workspace: mainWorkspace
        }
    }

    onActiveChanged: {
        if (!active)
            editor.document.abandonGesture();
    }
    onClosing: close => {
        Preferences.remember("window/width", width);
        Preferences.remember("window/height", height);
        mainWorkspace.rememberLayout();
        close.accepted = !furnished || editorActions.dialogs.mayClose();
    }

    Actions {
        id: editorActions

        dialogs: projectDialogs.item as ProjectDialogs
        editor: window.editor

        onRenameWanted: mainWorkspace.inspector.editChunkName()
    }
    Workspace {
        id: mainWorkspace

        actions: editorActions
        anchors.fill: parent
        editor: window.editor
        furnished: window.furnished
        visible: !editorActions.welcoming
    }
    Lazy {
        active: window.furnished && editorActions.welcoming
        anchors.fill: parent

        sourceComponent: Welcome {
            actions: editorActions
        }
    }
    Lazy {
        id: projectDialogs

        active: window.furnished

        sourceComponent: ProjectDialogs {
            editor: window.editor

            onCloseWanted: window.close()
        }
    }
    OnFirstUse {
        used: window.editor.suggestions.open

        sourceComponent: Item {
            SuggestDialog {
                editor: window.editor
            }
        }
    }
    OnFirstUse {
        used: window.editor.review.open

        sourceComponent: Item {
            CompareDialog {
                editor: window.editor
            }
        }
    }
    NoticeBoard {
        anchors.fill: parent
        notices: window.editor.notices
        review: window.editor.review

        onUndoWanted: window.editor.document.undo()
    }
    Shortcut {
        enabled: window.editor.document.inGesture
        sequence: "Escape"

        onActivated: window.editor.document.abandonGesture()
    }
    Connections {
        function onFrameSwapped(): void {
            window.furnished = true;
        }

        target: window.furnished ? null : window
    }
    Connections {
        function onOpened(): void {
            editorActions.welcomeWanted = false;
        }
        function onTypingMustFinish(): void {
            const field = window.activeFocusItem as ValueField;
            if (field)
                field.commit();
            const box = window.activeFocusItem as TextBox;
            if (box)
                box.committed();
        }

        target: window.editor.document
    }
}
