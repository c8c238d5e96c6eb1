#pragma once

#include "app/document/document.h"
#include "app/document/notices.h"
#include "app/themes/theme_shelf.h"

namespace lanesmith {

/// The project's themes, and the one that is being edited.
class ThemeLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The theme desk has it")
    Q_PROPERTY(QStringList ids READ ids NOTIFY changed)
    /// Among those, or -1 if there are none.
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(QString currentId READ currentId NOTIFY changed)
    /// A chunk that is in no project has nowhere to keep one.
    Q_PROPERTY(bool mayAdd READ mayAdd NOTIFY changed)
    Q_PROPERTY(bool isProjects READ isProjects NOTIFY changed)
    /// Where the last file came from.
    Q_PROPERTY(QUrl lastFolder READ lastFolder NOTIFY changed)
    /// Empty for the built-in ones.
    Q_PROPERTY(QString sky READ sky NOTIFY changed)
    Q_PROPERTY(QString light READ light NOTIFY changed)
    Q_PROPERTY(QString builtInSky READ builtInSky CONSTANT)
    Q_PROPERTY(QString builtInLight READ builtInLight CONSTANT)

public:
    using Paths = std::vector<std::string>;

    ThemeLibrary(Document& document, ThemeShelf& shelf, Notices& notices);

    [[nodiscard]] QStringList ids() const;
    [[nodiscard]] int current() const { return static_cast<int>(ids().indexOf(currentId())); }
    [[nodiscard]] QString currentId() const;
    [[nodiscard]] const std::string& id() const { return m_id; }
    /// An empty one if there is none.
    [[nodiscard]] const Theme& theme() const;
    [[nodiscard]] bool mayAdd() const { return m_document.hasSettingsFile(); }
    [[nodiscard]] bool isProjects() const { return m_document.project().settings.theme == m_id; }
    [[nodiscard]] QUrl lastFolder() const;
    [[nodiscard]] QString sky() const;
    [[nodiscard]] QString light() const;
    [[nodiscard]] static QString builtInSky();
    [[nodiscard]] static QString builtInLight();
    /// What loading it turned up at a place such as "looks: car", a line for each.
    [[nodiscard]] QString problemsAt(const std::string& place) const;

    /// Does nothing unless the project has it.
    Q_INVOKABLE void choose(const QString& id);
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void setIsProjects(bool isProjects);
    // These give why not, if the text will not do.
    Q_INVOKABLE QString rename(const QString& id);
    Q_INVOKABLE QString setSky(const QString& colour) {
        return setColour(tr("Change Sky"), &Theme::sky, colour);
    }
    Q_INVOKABLE QString setLight(const QString& colour) {
        return setColour(tr("Change Light"), &Theme::light, colour);
    }

    void edit(const QString& label, const std::function<void(Theme&)>& change);
    /// Brings the files into the project, off this thread, and then makes one edit with their paths. With an
    /// empty id, that edit also starts a theme, which is the project's unless it has one.
    void editWithFiles(const QString& label, std::string id, const QList<QUrl>& files,
                       std::function<void(Theme&, const Paths&)> change);

    /// "#3fa060" for that or a name such as "teal", and nothing for what is no colour.
    [[nodiscard]] static std::optional<std::string> typedColour(const QString& text);
    [[nodiscard]] static QString colourRefusal() { return tr("Type a colour such as #3fa060, or teal."); }

signals:
    /// The project, the choice, or what is loaded.
    void changed();

private:
    [[nodiscard]] bool isTaken(const std::string& id) const;
    [[nodiscard]] std::string freeThemeId(const std::string& wanted) const;
    void put(const QString& label, const std::string& id, Theme theme);
    QString setColour(const QString& label, std::string Theme::* colour, const QString& text);
    void keepChoice();

    Document& m_document;
    ThemeShelf& m_shelf;
    Notices& m_notices;
    std::string m_id;
    std::filesystem::path m_lastFile;
};

} // namespace lanesmith
