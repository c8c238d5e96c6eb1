#include "app/shell/exporter.h"

#include "app/document/text.h"
#include "app/themes/looks_export.h"

#include <QDir>
#include <QSettings>

namespace lanesmith {

Exporter::Exporter(Product product, Document& document, const ProjectFiles& files, Notices& notices)
    : RowModel(ExportProblemRow::staticMetaObject), m_product(product), m_document(document),
      m_notices(notices) {
    connect(&document, &Document::locationChanged, this, &Exporter::recall);
    connect(&files, &ProjectFiles::saved, this, &Exporter::exportAfterSave);
}

std::filesystem::path Exporter::target() const {
    // A bare name goes beside the project's folder.
    return typedPath(m_path, m_document.store().onDisk().root / "..");
}

bool Exporter::wouldReplaceAnother() const {
    std::error_code ignored;
    return is_regular_file(target(), ignored) && pathToQt(target()) != m_lastPack;
}

QString Exporter::settingsGroup() const {
    return (makesPage() ? "pages/" : "exports/") +
           QUrl::toPercentEncoding(pathToQt(m_document.store().onDisk().root));
}

void Exporter::recall() {
    m_job.cancel();
    QSettings settings;
    settings.beginGroup(settingsGroup());
    const char* ending = makesPage() ? ".html" : ".pack.json";
    m_path = settings.value("path", pathToQt(m_document.store().onDisk().root) + ending).toString();
    m_lastPack = settings.value("lastPack", settings.value("path")).toString();
    m_chosen = settings.value("scenarios").toStringList();
    m_onSave = settings.value("onSave").toBool();
    m_withLooks = settings.value("looks").toBool();
    m_offersRewind = settings.value("rewind", true).toBool();
    m_offersAdvice = settings.value("advice", true).toBool();
    emit changed();
}

void Exporter::remember() const {
    QSettings settings;
    settings.beginGroup(settingsGroup());
    settings.setValue("path", m_path);
    settings.setValue("lastPack", m_lastPack);
    settings.setValue("scenarios", m_chosen);
    settings.setValue("onSave", m_onSave);
    settings.setValue("looks", m_withLooks);
    settings.setValue("rewind", m_offersRewind);
    settings.setValue("advice", m_offersAdvice);
}

void Exporter::setExportsOnSave(bool onSave) {
    m_onSave = onSave;
    remember();
    emit changed();
}

void Exporter::setWithLooks(bool withLooks) {
    m_withLooks = withLooks;
    remember();
    prepare();
}

bool Exporter::needsForce() const {
    return m_pack && !m_pack->mayBeWritten(false) && m_pack->mayBeWritten(true);
}

bool Exporter::mayExport() const {
    return m_obstacle.isEmpty() && !m_path.trimmed().isEmpty() && (!m_pack || m_pack->mayBeWritten(m_forced));
}

QString Exporter::summary() const {
    if (!m_pack) {
        return tr("Vetting rolls and checking for problems…");
    }
    const QString contents = tr("Chunks: %1. Scenarios: %2.")
                                 .arg(m_pack->project.chunks.size())
                                 .arg(m_pack->project.scenarios.size());
    if (!m_pack->mayBeWritten(true)) {
        return tr("A file cannot be read, and the pack would lack it. Mend or remove it first.");
    }
    QStringList unproven;
    for (const auto& [id, scenario] : m_pack->project.scenarios) {
        const auto fails = [&name = id](const Problem& problem) { return failsProof(problem, name); };
        if (scenario.isProven() && std::ranges::any_of(m_pack->problems, fails)) {
            unproven << toQt(id);
        }
    }
    if (!unproven.empty()) {
        return tr("%1 Not proven: %2.").arg(contents, unproven.join(", "));
    }
    if (needsForce()) {
        return tr("%1 The design has errors.").arg(contents);
    }
    return rowCount() == 0 ? tr("%1 No problems.").arg(contents) : tr("%1 Only warnings.").arg(contents);
}

void Exporter::prepare() {
    m_document.finishTyping();
    m_scenarios.clear();
    std::ranges::transform(exportableScenarios(m_document.project()), std::back_inserter(m_scenarios), toQt);
    m_chosen.removeIf([&](const QString& id) { return !m_scenarios.contains(id); });
    std::set<std::string> chosen;
    std::ranges::transform(m_chosen, std::inserter(chosen, chosen.end()), &QString::toStdString);

    const std::optional<Diagnostic> obstacle = makesPage() ? playerProblem() : std::nullopt;
    m_obstacle = obstacle ? toQt(obstacle->text()) : QString();
    m_pack.reset();
    m_forced = false;
    m_written.clear();
    m_failure.clear();
    m_whenChecked = {};
    setRows(std::vector<ExportProblemRow>());
    const auto work = [folder = m_document.snapshot(), chosen, page = makesPage(),
                       withLooks = m_withLooks](const std::stop_token& stop) {
        std::optional<PreparedPack> pack = preparePack(folder, chosen, stop);
        if (pack && page) {
            addPageFiles(*pack, folder, stop);
        } else if (pack && withLooks) {
            addLooks(*pack, folder, stop);
        }
        return pack;
    };
    m_job.start(work, [this](std::optional<PreparedPack> pack) { take(std::move(*pack)); });
    emit changed();
}

void Exporter::take(PreparedPack pack) {
    std::vector<ExportProblemRow> rows;
    for (const Problem& problem : pack.problems) {
        if (problem.severity > Severity::Hint) {
            rows.push_back({toQt(problem.text()), problem.severity >= Severity::Error});
        }
    }
    m_pack = std::move(pack);
    setRows(rows);
    emit changed();
    if (const std::function<void()> next = std::exchange(m_whenChecked, {})) {
        next();
    }
}

void Exporter::toggle(const QString& scenario) {
    if (!m_chosen.removeOne(scenario)) {
        m_chosen << scenario;
    }
    prepare();
}

void Exporter::write(bool mayReplace) {
    if (!m_pack) {
        m_whenChecked = [this, mayReplace] { write(mayReplace); };
        return;
    }
    m_path = pathToQt(target());
    if (!mayReplace && m_pack->mayBeWritten(m_forced) && wouldReplaceAnother()) {
        emit fileInTheWay(QDir::toNativeSeparators(m_path));
        return;
    }
    const ExportResult result =
        makesPage() ? exportPage(*m_pack, {m_offersRewind, m_offersAdvice}, target(), m_forced)
                    : exportPack(*m_pack, target(), m_forced);
    m_written.clear();
    m_failure.clear();
    if (result.bytesWritten) {
        m_written = tr("Wrote %1 (%2), with content hash %3.")
                        .arg(QDir::toNativeSeparators(m_path),
                             QLocale().formattedDataSize(static_cast<qint64>(*result.bytesWritten)),
                             toQt(result.contentHash));
        if (m_withLooks) {
            m_written +=
                ' ' + tr("Its looks are beside it, in %1.").arg(pathToQt(looksFolderOf(target()).filename()));
        }
        m_lastPack = m_path;
        remember();
    } else {
        m_failure = toQt(
            (m_pack->mayBeWritten(m_forced) ? result.diagnostics.back() : result.diagnostics.front()).text());
    }
    emit changed();
}

void Exporter::exportAfterSave() {
    if (!m_onSave) {
        return;
    }
    recall();
    if (wouldReplaceAnother()) {
        emit m_notices.warned(
            tr("Saved, but not exported: %1 is not this project's last pack. Export it once "
               "from the File menu.")
                .arg(QDir::toNativeSeparators(m_path)));
        return;
    }
    prepare();
    m_whenChecked = [this] {
        write();
        if (m_failure.isEmpty()) {
            emit m_notices.told(tr("Saved, and exported %1").arg(url().fileName()));
        } else {
            emit m_notices.warned(tr("Saved, but not exported.\n%1").arg(m_failure));
        }
    };
}

} // namespace lanesmith
