#include "app/themes/theme_desk.h"

#include "app/document/text.h"
#include "core/format/text_file.h"

namespace lanesmith {
namespace {

bool areAll(const QList<QUrl>& files, bool (*isOfKind)(const std::filesystem::path&)) {
    return !files.empty() && std::ranges::all_of(files, [&](const QUrl& file) {
        return file.isLocalFile() && isOfKind(pathOf(file));
    });
}

} // namespace

ThemeDesk::ThemeDesk(Document& document, Preview& preview, Notices& notices)
    : m_document(document), m_preview(preview), m_library(document, m_shelf, notices) {
    m_shelf.supply(preview);
    // Other edits bear only on which looks there are, and on their problems.
    m_lull.setSingleShot(true);
    m_lull.setInterval(400);
    connect(&m_lull, &QTimer::timeout, this, &ThemeDesk::load);
    connect(&document, &Document::locationChanged, this, &ThemeDesk::load);
    connect(&document, &Document::filesChanged, &m_lull, qOverload<>(&QTimer::start));
    connect(&document, &Document::projectChanged, this,
            [this](const Patch& parts) { parts.themes.empty() ? m_lull.start() : load(); });

    const auto tryTheme = [this] { m_preview.tryTheme(m_open ? m_library.id() : ""); };
    connect(this, &ThemeDesk::openChanged, this, tryTheme);
    connect(&m_library, &ThemeLibrary::changed, this, tryTheme);
}

void ThemeDesk::load() {
    m_lull.stop();
    if (!m_document.project().themes.empty()) {
        m_shelf.follow(m_document.snapshot());
    } else if (!m_shelf.loaded().themes->empty() || m_shelf.isLoading()) {
        m_shelf.follow({});
    }
}

bool ThemeDesk::areModels(const QList<QUrl>& files) const {
    return areAll(files, isModelFile);
}

bool ThemeDesk::areSounds(const QList<QUrl>& files) const {
    return areAll(files, isSoundFile);
}

QString ThemeDesk::labelAt(Playfield* playfield, QPointF pixel) const {
    return LookList::labelOf(playfield->lookAt(pixel).first);
}

void ThemeDesk::dropAt(Playfield* playfield, QPointF pixel, const QList<QUrl>& files) {
    const auto [key, row] = playfield->lookAt(pixel);
    const std::string theme = m_preview.stream().themeAt(row);
    m_look.takeInto(m_document.project().themes.contains(theme) ? theme : "", toQt(key),
                    LookEditor::Place::Models, files);
    m_library.choose(toQt(theme));
    emit wanted();
}

void ThemeDesk::show(const Problem& problem) {
    const QString place = toQt(problem.place);
    m_library.choose(toQt(themeIdOf(pathFromText(problem.file)).value_or("")));
    m_look.open(place.startsWith("looks: ") ? place.section(": ", 1) : QString());
    emit wanted();
}

} // namespace lanesmith
