#include "app/shell/view_engine.h"

#include "app/shell/file_dialog_mender.h"
#include "app/shell/icon_provider.h"
#include "app/shell/key_router.h"
#include "app/shell/settings_file.h"

#include <QGuiApplication>
#include <QIcon>
#include <QOpenGLContext>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QTranslator>

Q_IMPORT_QML_PLUGIN(LanesmithPlugin)

namespace lanesmith {

void setUpApplication() {
    QGuiApplication::setOrganizationName("Lanesmith");
    QGuiApplication::setApplicationName("Lanesmith");
    useSafeSettingsFile();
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
    const QUrl url("qrc:/qt/qml/Lanesmith/" + file);
    // QML is read on a thread of its own, so the graphics driver can load meanwhile. Only a module's first
    // import needs this thread, and would wait for it.
    QQmlComponent(this).setData("import QtQuick; import QtQuick.Controls; import QtQuick.Dialogs;"
                                "import QtQuick.Layouts; import QtQuick3D; import Lanesmith; QtObject {}",
                                {});
    const QQmlComponent reading(this, url, QQmlComponent::Asynchronous);
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL) {
        QOpenGLContext().create();
    }

    setInitialProperties(properties);
    load(url);
    auto* window = qobject_cast<QQuickWindow*>(rootObjects().value(before));
    if (window != nullptr) {
        new KeyRouter(*window);
        FileDialogMender::watchOver(*window);
    }
    return window;
}

} // namespace lanesmith
