#pragma once

#include "app/common/row_model.h"
#include "app/document/latest_job.h"
#include "app/document/pack_export.h"
#include "app/document/paths.h"
#include "app/shell/playtest_page.h"
#include "app/shell/project_files.h"

namespace lanesmith {

struct ExportProblemRow {
    Q_GADGET
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(bool isError MEMBER isError)

public:
    QString words;
    bool isError = false;

    bool operator==(const ExportProblemRow&) const = default;
};

/// The dialog that exports a pack, or a playtest page that holds one, with a row for each problem of the
/// pack. What was chosen is remembered for each project.
class Exporter : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the exporter")
    Q_PROPERTY(bool makesPage READ makesPage CONSTANT)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    Q_PROPERTY(QUrl url READ url NOTIFY changed)
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)
    Q_PROPERTY(QStringList scenarios MEMBER m_scenarios NOTIFY changed)
    /// With none, the pack holds the whole project.
    Q_PROPERTY(QStringList chosen MEMBER m_chosen NOTIFY changed)
    Q_PROPERTY(bool forced MEMBER m_forced NOTIFY changed)
    Q_PROPERTY(bool exportsOnSave READ exportsOnSave WRITE setExportsOnSave NOTIFY changed)
    Q_PROPERTY(bool withLooks READ withLooks WRITE setWithLooks NOTIFY changed)
    Q_PROPERTY(bool offersRewind MEMBER m_offersRewind NOTIFY changed)
    Q_PROPERTY(bool offersAdvice MEMBER m_offersAdvice NOTIFY changed)
    /// Why no page can be made at all, and what mends that.
    Q_PROPERTY(QString obstacle MEMBER m_obstacle NOTIFY changed)
    Q_PROPERTY(bool needsForce READ needsForce NOTIFY changed)
    Q_PROPERTY(bool mayExport READ mayExport NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// What the last export wrote, or else why it failed.
    Q_PROPERTY(QString written MEMBER m_written NOTIFY changed)
    Q_PROPERTY(QString failure MEMBER m_failure NOTIFY changed)

public:
    enum class Product { Pack, Page };

    Exporter(Product product, Document& document, const ProjectFiles& files, Notices& notices);

    [[nodiscard]] bool makesPage() const { return m_product == Product::Page; }
    [[nodiscard]] QUrl url() const { return urlOf(target()); }
    [[nodiscard]] QUrl folder() const { return urlOf(nearestFolder(target())); }
    [[nodiscard]] bool exportsOnSave() const { return m_onSave; }
    void setExportsOnSave(bool onSave);
    [[nodiscard]] bool withLooks() const { return m_withLooks; }
    void setWithLooks(bool withLooks);
    [[nodiscard]] bool isChecking() const { return m_job.isRunning(); }
    [[nodiscard]] bool needsForce() const;
    [[nodiscard]] bool mayExport() const;
    [[nodiscard]] QString summary() const;

    /// Checks the project as it is now, unsaved changes included.
    Q_INVOKABLE void prepare();
    Q_INVOKABLE void toggle(const QString& scenario);
    Q_INVOKABLE void choose(const QUrl& file) { setProperty("path", pathToQt(pathOf(file))); }
    /// Waits for the check, if it is still running. Unless told that it may, it replaces no file but the
    /// project's last export.
    Q_INVOKABLE void write(bool mayReplace = false);

signals:
    void changed();
    void fileInTheWay(const QString& path);

private:
    [[nodiscard]] std::filesystem::path target() const;
    [[nodiscard]] bool wouldReplaceAnother() const;
    [[nodiscard]] QString settingsGroup() const;
    void recall();
    void remember() const;
    void take(PreparedPack pack);
    void exportAfterSave();

    Product m_product;
    Document& m_document;
    Notices& m_notices;
    QString m_path;
    QString m_lastPack;
    QStringList m_scenarios;
    QStringList m_chosen;
    bool m_forced = false;
    bool m_onSave = false;
    bool m_withLooks = false;
    bool m_offersRewind = true;
    bool m_offersAdvice = true;
    QString m_obstacle;
    QString m_written;
    QString m_failure;
    std::optional<PreparedPack> m_pack;
    std::function<void()> m_whenChecked;
    LatestJob m_job;
};

} // namespace lanesmith
