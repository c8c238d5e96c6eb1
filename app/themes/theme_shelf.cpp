#include "app/themes/theme_shelf.h"

namespace lanesmith {

ThemeShelf::ThemeShelf() {
    // Asking is simpler than being told: tools replace files, and a missing file cannot be watched.
    m_polling.setInterval(500);
    connect(&m_polling, &QTimer::timeout, this, &ThemeShelf::look);
}

void ThemeShelf::follow(ProjectFolder folder) {
    m_folder = std::make_shared<const ProjectFolder>(std::move(folder));
    if (m_folder->project.themes.empty()) {
        m_job.cancel();
        m_polling.stop();
        take({});
    } else {
        m_polling.start();
        load();
    }
}

void ThemeShelf::supply(Stage& stage) {
    stage.setThemes(m_loaded.themes);
    connect(this, &ThemeShelf::changed, &stage, [this, &stage] { stage.setThemes(m_loaded.themes); });
}

void ThemeShelf::look() {
    if (!isLoading() && m_loaded.stamps.areOutdated()) {
        load();
    }
}

void ThemeShelf::load() {
    m_job.start([folder = m_folder, known = m_loaded.files](
                    const std::stop_token& stop) { return loadThemes(*folder, known, stop); },
                [this](ThemeLoad loaded) { take(std::move(loaded)); });
}

void ThemeShelf::take(ThemeLoad loaded) {
    m_loaded = std::move(loaded);
    emit changed();
}

} // namespace lanesmith
