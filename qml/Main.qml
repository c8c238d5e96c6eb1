pragma ComponentBehavior: Bound
import QtQuick
import Lanesmith

AppWindow {
    id: window

    required property Editor editor

    height: Preferences.recall("window/height", Math.min(900, Screen.desktopAvailableHeight))
    minimumHeight: 640
    minimumWidth: 1100
    title: editor.document.open ? editor.document.name + (editor.document.modified ? " •" : "") + " – Lanesmith" : "Lanesmith"
    visible: true
    width: Preferences.recall("window/width", Math.min(1600, Screen.desktopAvailableWidth))

    header: TopBar {
        actions: editorActions
        editor: window.editor
        workspace: mainWorkspace
    }

    onActiveChanged: {
        if (!active)
            editor.document.abandonGesture();
    }
    onClosing: close => {
        Preferences.remember("window/width", width);
        Preferences.remember("window/height", height);
        mainWorkspace.rememberLayout();
        close.accepted = projectDialogs.mayClose();
    }

    Actions {
        id: editorActions

        dialogs: projectDialogs
        editor: window.editor

        onRenameWanted: mainWorkspace.inspector.editChunkName()
    }
    Workspace {
        id: mainWorkspace

        actions: editorActions
        anchors.fill: parent
        editor: window.editor
        visible: !editorActions.welcoming
    }
    Lazy {
        active: editorActions.welcoming
        anchors.fill: parent

        sourceComponent: Welcome {
            actions: editorActions
        }
    }
    ProjectDialogs {
        id: projectDialogs

        editor: window.editor

        onCloseWanted: window.close()
    }
    NoticeBoard {
        anchors.fill: parent
        notices: window.editor.notices
    }
    Shortcut {
        enabled: window.editor.document.inGesture
        sequence: "Escape"

        onActivated: window.editor.document.abandonGesture()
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
