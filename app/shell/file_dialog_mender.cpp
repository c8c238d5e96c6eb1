#include "app/shell/file_dialog_mender.h"

#include "app/document/paths.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace lanesmith {

void FileDialogMender::watchOver(QQuickWindow& window) {
    // Newer Qt gives a dialog a window of its own.
    connect(qGuiApp, &QGuiApplication::focusObjectChanged, &window, [&window](QObject* focused) {
        for (auto* item = qobject_cast<QQuickItem*>(focused); item != nullptr; item = item->parentItem()) {
            QObject* dialog = item->inherits("QQuickPopupItem") ? item->parent() : nullptr;
            if (dialog != nullptr && dialog->inherits("QQuickDialog") &&
                dialog->findChild<FileDialogMender*>() == nullptr) {
                new FileDialogMender(*dialog, window.color());
            }
        }
    });
}

FileDialogMender::FileDialogMender(QObject& dialog, const QColor& background)
    : QObject(&dialog), m_dialog(dialog), m_nameField(dialog.findChild<QQuickItem*>("fileNameTextField")) {
    dialog.setProperty("modal", true);
    for (const QQuickItem* part : dialog.findChildren<QQuickItem*>()) {
        if (part->inherits("QQuickFolderBreadcrumbBar")) {
            part->property("background").value<QObject*>()->setProperty("color", background);
        }
    }
    if (m_nameField != nullptr) {
        connect(m_nameField, SIGNAL(textEdited()), SLOT(noteTypedName()));
        connect(m_nameField, SIGNAL(editingFinished()), SLOT(chooseTypedName()));
        connect(m_nameField, SIGNAL(accepted()), SLOT(acceptTypedName()));
    } else if (dialog.property("currentFolder").isValid()) {
        connect(&dialog, SIGNAL(currentFolderChanged(QUrl)), SLOT(chooseShownFolder()));
        connect(&dialog, SIGNAL(opened()), SLOT(chooseShownFolder()));
        // A window of its own takes the keyboard only after the dialog has opened.
        QMetaObject::invokeMethod(this, &FileDialogMender::chooseShownFolder, Qt::QueuedConnection);
    }
}

void FileDialogMender::noteTypedName() {
    m_typed = m_nameField->property("text").toString();
    // Choosing enables the Save button, but also cuts the field down to the file's name.
    if (!m_typed.contains('/') && !m_typed.startsWith('.') && m_typed != "~" &&
        m_typed == m_typed.trimmed() && !m_typed.isEmpty()) {
        const QString typed = m_typed;
        chooseTypedName();
        m_typed = typed;
    }
}

void FileDialogMender::chooseTypedName() {
    if (const QString typed = std::exchange(m_typed, {}); !typed.isEmpty()) {
        const std::filesystem::path folder = pathOf(m_dialog.property("currentFolder").toUrl());
        m_dialog.setProperty("selectedFile", urlOf(typedPath(typed, folder)));
    }
}

void FileDialogMender::acceptTypedName() {
    chooseTypedName();
    QMetaObject::invokeMethod(&m_dialog, "accept");
}

void FileDialogMender::chooseShownFolder() {
    auto* list = m_dialog.property("contentItem").value<QQuickItem*>();
    list->setProperty("currentIndex", -1);
    list->forceActiveFocus();
    m_dialog.setProperty("selectedFolder", m_dialog.property("currentFolder"));
}

} // namespace lanesmith
