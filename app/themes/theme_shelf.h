#pragma once

#include "app/document/latest_job.h"
#include "app/playfield/stage.h"
#include "app/themes/theme_loading.h"

#include <QTimer>

namespace lanesmith {

/// Keeps a project's themes loaded, off the UI thread, and loads a file again when it changes.
class ThemeShelf : public QObject {
    Q_OBJECT

public:
    ThemeShelf();

    /// What was loaded before stays until this is.
    void follow(ProjectFolder folder);
    /// Hands the stage the themes, now and whenever they change.
    void supply(Stage& stage);

    [[nodiscard]] const ThemeLoad& loaded() const { return m_loaded; }
    [[nodiscard]] bool isLoading() const { return m_job.isRunning(); }
    /// Its own, so that no model waits for a proof.
    [[nodiscard]] QThreadPool& pool() { return m_pool; }

    /// Compares the files with what was loaded. It does so twice a second by itself.
    void look();

signals:
    void changed();

private:
    void load();
    void take(ThemeLoad loaded);

    std::shared_ptr<const ProjectFolder> m_folder;
    ThemeLoad m_loaded;
    QTimer m_polling;
    QThreadPool m_pool;
    LatestJob m_job{m_pool};
};

} // namespace lanesmith
