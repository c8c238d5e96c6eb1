#include "app/themes/theme_library.h"

#include "app/document/text.h"
#include "app/themes/art_import.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"

#include <QColor>

namespace lanesmith {
namespace {

constexpr const char* firstThemeId = "my-theme";

Parsed<ThemeLibrary::Paths> importAll(const QList<QUrl>& files, const std::filesystem::path& root,
                                      const std::string& themeFile) {
    ThemeLibrary::Paths paths;
    for (const QUrl& file : files) {
        Parsed<std::string> path = importArt(pathOf(file), root, themeFile);
        if (!path.value) {
            return {.diagnostics = path.diagnostics};
        }
        paths.push_back(std::move(*path.value));
    }
    return {.value = std::move(paths)};
}

} // namespace

ThemeLibrary::ThemeLibrary(Document& document, ThemeShelf& shelf, Notices& notices)
    : m_document(document), m_shelf(shelf), m_notices(notices) {
    connect(&document, &Document::opened, this, [this] {
        m_id.clear();
        keepChoice();
    });
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        // An undo shows what it has changed.
        const auto& themes = m_document.project().themes;
        for (const auto& entry : parts.themes) {
            m_id = themes.contains(entry.first) ? entry.first : m_id;
        }
        if (parts.settings || !parts.themes.empty()) {
            keepChoice();
        }
    });
    connect(&document, &Document::filesChanged, this, &ThemeLibrary::changed);
    connect(&shelf, &ThemeShelf::changed, this, &ThemeLibrary::changed);
}

void ThemeLibrary::keepChoice() {
    const Project& project = m_document.project();
    if (!project.themes.contains(m_id)) {
        const std::string first = project.themes.empty() ? "" : project.themes.begin()->first;
        m_id = project.themes.contains(project.settings.theme) ? project.settings.theme : first;
    }
    emit changed();
}

QStringList ThemeLibrary::ids() const {
    QStringList ids;
    for (const auto& entry : m_document.project().themes) {
        ids << toQt(entry.first);
    }
    return ids;
}

QString ThemeLibrary::currentId() const {
    return toQt(m_id);
}

const Theme& ThemeLibrary::theme() const {
    static const Theme none;
    const auto& themes = m_document.project().themes;
    return themes.contains(m_id) ? themes.at(m_id) : none;
}

QUrl ThemeLibrary::lastFolder() const {
    return urlOf(m_lastFile.empty() ? m_document.store().onDisk().root : m_lastFile.parent_path());
}

QString ThemeLibrary::sky() const {
    return toQt(theme().sky);
}

QString ThemeLibrary::light() const {
    return toQt(theme().light);
}

QString ThemeLibrary::builtInSky() {
    return toQt(builtInTheme().sky);
}

QString ThemeLibrary::builtInLight() {
    return toQt(builtInTheme().light);
}

QString ThemeLibrary::problemsAt(const std::string& place) const {
    QStringList lines;
    for (const Problem& problem : m_shelf.loaded().problems) {
        if (problem.place == place && problem.file == m_document.store().fileOfTheme(m_id)) {
            const QString cause = toQt(problem.cause);
            lines << capitalised(cause) + (cause.endsWith('?') ? "" : ".");
        }
    }
    return lines.join('\n');
}

void ThemeLibrary::choose(const QString& id) {
    if (id != currentId() && ids().contains(id)) {
        m_document.finishTyping();
        m_id = id.toStdString();
        emit changed();
    }
}

bool ThemeLibrary::isTaken(const std::string& id) const {
    return m_document.store().isHeldByBrokenFile(id) ||
           std::ranges::any_of(m_document.project().themes,
                               [&](const auto& entry) { return sameId(entry.first, id); });
}

std::string ThemeLibrary::freeThemeId(const std::string& wanted) const {
    return freeId(wanted, [this](const std::string& id) { return isTaken(id); });
}

void ThemeLibrary::put(const QString& label, const std::string& id, Theme theme) {
    const Project& project = m_document.project();
    Patch patch = putTheme(id, std::move(theme));
    if (project.themes.empty() && project.settings.theme.empty()) {
        patch.settings.emplace(project.settings).theme = id;
    }
    m_document.apply(label, std::move(patch));
}

void ThemeLibrary::add() {
    m_document.finishTyping();
    if (mayAdd()) {
        put(tr("New Theme"), freeThemeId(firstThemeId), {});
    }
}

void ThemeLibrary::duplicate() {
    m_document.finishTyping();
    const std::string id = freeThemeId(m_id);
    m_document.store().placeThemeBeside(id, m_id);
    put(tr("Duplicate Theme"), id, theme());
}

void ThemeLibrary::remove() {
    m_document.finishTyping();
    m_document.apply(tr("Delete Theme"), renameTheme(m_document.project(), m_id, {}));
}

void ThemeLibrary::setIsProjects(bool isProjects) {
    ProjectSettings settings = m_document.project().settings;
    settings.theme = isProjects ? m_id : "";
    m_document.editSettings(tr("Change the Project’s Theme"), std::move(settings));
}

QString ThemeLibrary::rename(const QString& id) {
    const std::string to = id.trimmed().toStdString();
    if (to == m_id || m_id.empty()) {
        return {};
    }
    if (const auto refusal = idRefusal(to)) {
        return toQt(*refusal);
    }
    if (isTaken(to)) {
        return tr("The project already has a theme with this id.");
    }
    m_document.store().placeThemeBeside(to, m_id);
    m_document.apply(tr("Rename Theme"), renameTheme(m_document.project(), m_id, to));
    return {};
}

std::optional<std::string> ThemeLibrary::typedColour(const QString& text) {
    const QColor colour = QColor::fromString(text.trimmed());
    return colour.isValid() ? std::optional(colour.name().toStdString()) : std::nullopt;
}

QString ThemeLibrary::setColour(const QString& label, std::string Theme::* colour, const QString& text) {
    const std::optional<std::string> typed = text.trimmed().isEmpty() ? "" : typedColour(text);
    if (!typed) {
        return colourRefusal();
    }
    edit(label, [&](Theme& theme) { theme.*colour = *typed; });
    return {};
}

void ThemeLibrary::edit(const QString& label, const std::function<void(Theme&)>& change) {
    if (!m_id.empty()) {
        Theme edited = theme();
        change(edited);
        put(label, m_id, std::move(edited));
    }
}

void ThemeLibrary::editWithFiles(const QString& label, std::string id, const QList<QUrl>& files,
                                 std::function<void(Theme&, const Paths&)> change) {
    m_document.finishTyping();
    if (id.empty() && !mayAdd()) {
        emit m_notices.warned(tr("Only a project can have a theme. Make this chunk one with Save As."));
        return;
    }
    m_lastFile = pathOf(files.front());
    const bool isNew = id.empty();
    id = isNew ? freeThemeId(firstThemeId) : id;
    const std::filesystem::path root = m_document.store().onDisk().root;
    auto* watcher = new QFutureWatcher<Parsed<Paths>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [=, this, change = std::move(change)] {
        watcher->deleteLater();
        const Parsed<Paths> paths = watcher->result();
        const Project& project = m_document.project();
        if (!paths.value) {
            emit m_notices.warned(linesOf(paths.diagnostics));
        } else if (root == m_document.store().onDisk().root && (isNew || project.themes.contains(id))) {
            Patch patch = putTheme(id, project.themes.contains(id) ? project.themes.at(id) : Theme());
            change(*patch.themes[id], *paths.value);
            if (isNew && !project.themes.contains(project.settings.theme)) {
                patch.settings.emplace(project.settings).theme = id;
            }
            m_document.apply(label, std::move(patch));
        }
    });
    watcher->setFuture(
        QtConcurrent::run(&m_shelf.pool(), importAll, files, root, m_document.store().fileOfTheme(id)));
}

} // namespace lanesmith
