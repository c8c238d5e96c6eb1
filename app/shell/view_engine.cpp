#include "app/shell/view_engine.h"

#include "app/shell/icon_provider.h"
#include "app/shell/popup_keeper.h"
#include "app/shell/undo_keys.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QTranslator>

Q_IMPORT_QML_PLUGIN(LanesmithPlugin)

namespace lanesmith {

void setUpApplication() {
    QGuiApplication::setOrganizationName("Lanesmith");
    QGuiApplication::setApplicationName("Lanesmith");
    QGuiApplication::setWindowIcon(QIcon(":/icons/lanesmith.svg"));
    QQuickStyle::setStyle("Basic");

    auto* translator = new QTranslator(qApp);
    if (translator->load(QLocale(), "lanesmith", "_",
                         qApp->applicationDirPath() + "/../share/lanesmith/translations")) {
        QGuiApplication::installTranslator(translator);
    }

    QFont font = QGuiApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QGuiApplication::setFont(font);
}

ViewEngine::ViewEngine() {
    addImportPath("qrc:/qt/qml");
    addImageProvider("icon", new IconProvider);
}

QQuickWindow* ViewEngine::openWindow(const QString& file, const QVariantMap& properties) {
    const qsizetype before = rootObjects().size();
    setInitialProperties(properties);
    load(QUrl("qrc:/qt/qml/Lanesmith/" + file));
    auto* window = qobject_cast<QQuickWindow*>(rootObjects().value(before));
    if (window != nullptr) {
        // The later filter acts first, so a modal popup keeps even the undo keys.
        new UndoKeys(*window);
        new PopupKeeper(*window);
    }
    return window;
}

} // namespace lanesmith
