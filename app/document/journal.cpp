#include "app/document/journal.h"

#include "app/document/atomic_write.h"
#include "app/document/patch_text.h"
#include "app/document/text.h"
#include "core/edit/difference.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace lanesmith {
namespace {

/// The start of the paths of a project's journals.
QString journalStem(const ProjectFolder& folder) {
    QString identity = QFileInfo(pathToQt(folder.root)).canonicalFilePath();
    if (!folder.isProject() && !folder.chunkFiles.empty()) {
        identity += '/' + toQt(folder.chunkFiles.begin()->second.path);
    }
    const QDir journals(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/journals");
    journals.mkpath(".");
    return journals.filePath(QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace

Journal::Journal(Document& document, Notices& notices) : m_document(document), m_notices(notices) {
    m_due.setSingleShot(true);
    m_due.setInterval(1000);
    connect(&m_due, &QTimer::timeout, this, &Journal::write);
    connect(&document, &Document::opened, this, &Journal::open);
    connect(&document, &Document::filesChanged, this, &Journal::write);
    connect(&document, &Document::projectChanged, this, [this] {
        // Restarting the timer would put off the journal for as long as the designer keeps working.
        if (!m_due.isActive()) {
            m_due.start();
        }
    });
}

Journal::~Journal() {
    close();
}

void Journal::open() {
    close();
    claimFile();
    if (QFile file(m_path); file.open(QIODevice::ReadOnly)) {
        Parsed<Patch> read = readPatch(file.readAll(), m_path.toStdString());
        if (!read.value) {
            const QString aside = m_path + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmss");
            file.rename(aside);
            emit m_notices.warned(tr("Unsaved work from last time could not be read, and is kept as %1.\n%2")
                                      .arg(aside, linesOf(read.diagnostics)));
        } else if (!changesNothing(m_document.project(), *read.value)) {
            m_offer = std::move(read.value);
        }
    }
    emit offerChanged();
}

void Journal::claimFile() {
    constexpr int mostEditors = 8;
    const QString stem = journalStem(m_document.store().onDisk());
    bool shared = false;
    for (int slot = 0; slot < mostEditors; ++slot) {
        const QString path = QString("%1-%2.json").arg(stem).arg(slot);
        auto lock = std::make_unique<QLockFile>(path + ".lock");
        lock->setStaleLockTime(0); // A lock lasts for as long as its process does.
        if (!lock->tryLock(0)) {
            shared = shared || lock->error() == QLockFile::LockFailedError;
        } else if (!m_lock || (QFile::exists(path) && !QFile::exists(m_path))) {
            m_lock = std::move(lock);
            m_path = path;
        }
    }
    if (!m_lock) {
        m_path = QString("%1-%2.json").arg(stem).arg(mostEditors);
    }
    if (shared) {
        emit m_notices.warned(
            tr("This project is also open in another Lanesmith window. What one saves, the other "
               "reloads; if both change the same file, you will be asked."));
    }
}

void Journal::close() {
    m_due.stop();
    // An offer that was never answered stands for next time.
    if (!m_offer && !m_path.isEmpty()) {
        QFile::remove(m_path);
    }
    m_offer.reset();
    m_lock.reset();
}

void Journal::write() {
    if (m_offer) {
        return;
    }
    const Patch unsaved = difference(m_document.store().onDisk().project, m_document.project());
    if (unsaved == Patch()) {
        QFile::remove(m_path);
        return;
    }
    const std::optional<Diagnostic> failure =
        writeAtomically(toPath(m_path), writePatch(unsaved).toStdString());
    if (!std::exchange(m_failing, failure.has_value()) && failure) {
        emit m_notices.warned(
            tr("Unsaved work is not being backed up, so save often.\n%1").arg(toQt(failure->text())));
    }
}

QStringList Journal::recoverable() const {
    return filesOf(m_offer.value_or(Patch()), m_document.store().onDisk());
}

void Journal::recover() {
    if (m_offer) {
        Selection selection = m_document.selection();
        if (!m_offer->chunks.empty()) {
            selection = {.chunk = m_offer->chunks.begin()->first};
        }
        m_document.apply(tr("Recover Unsaved Work"), *m_offer, selection);
    }
    discard();
}

void Journal::discard() {
    m_offer.reset();
    write();
    emit offerChanged();
}

} // namespace lanesmith
