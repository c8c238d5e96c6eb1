#include "app/document/journal.h"

#include "app/document/atomic_write.h"
#include "app/document/text.h"
#include "core/edit/difference.h"
#include "core/format/text_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace lanesmith {
namespace {

QDir journals() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/journals"};
}

/// The start of the names of a project's journals.
QString stemOf(const std::filesystem::path& location) {
    std::error_code ignored;
    const QByteArray identity = QByteArray::fromStdString(pathText(weakly_canonical(location, ignored)));
    return QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex();
}

QFileInfoList oldestFirst(const QString& pattern) {
    return journals().entryInfoList({pattern}, QDir::Files, QDir::Time | QDir::Reversed);
}

} // namespace

Journal::Journal(Document& document, Notices& notices) : m_document(document), m_notices(notices) {
    m_due.setSingleShot(true);
    m_due.setInterval(1000);
    connect(&m_due, &QTimer::timeout, this, &Journal::write);
    connect(&document, &Document::opened, this, &Journal::open);
    connect(&document, &Document::filesChanged, this, [this] {
        if (m_own.work.location != m_document.store().location()) {
            m_superseded.push_back(std::exchange(m_own, {}));
            moveIn();
        }
        write();
        emit offerChanged();
    });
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

std::optional<ProjectFolder> Journal::remainsOf(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path location = (absolute(path, ignored) / "").lexically_normal().parent_path();
    std::optional<Project> project;
    for (const QFileInfo& file : oldestFirst(stemOf(location) + "-*.json")) {
        if (Parsed<UnsavedWork> read = loadUnsavedWork(toPath(file.filePath())); read.value) {
            const Project earlier = project.value_or(Project{.settings{.name = read.value->projectName}});
            project = patched(earlier, std::move(read.value->base));
        }
    }
    if (!project) {
        return std::nullopt;
    }
    const std::optional<std::string> loneChunk = chunkIdOf(location);
    ProjectFolder folder = laidOut(loneChunk ? location.parent_path() : location, std::move(*project));
    if (loneChunk) {
        folder.settingsFile.reset();
        for (auto& entry : folder.chunkFiles) {
            entry.second.path = pathText(pathFromText(entry.second.path).filename());
        }
    }
    return folder;
}

std::optional<Journal::Claim> Journal::claim(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // A lock lasts for as long as its process does.
    // A lock that cannot be made at all, as on a full disk, must not stand in the way of recovery.
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError) {
        return std::nullopt;
    }
    return Claim{path, std::move(lock)};
}

void Journal::open() {
    close();
    moveIn();
    emit offerChanged();
}

void Journal::moveIn() {
    const std::filesystem::path location = m_document.store().location();
    const QString stem = stemOf(location);
    journals().mkpath(".");
    if (std::ranges::any_of(oldestFirst(stem + "-*.json.lock"), [](const QFileInfo& lock) {
            return !claim(lock.dir().filePath(lock.completeBaseName()));
        })) {
        emit m_notices.warned(
            tr("This project is also open in another Lanesmith window. What one saves, the other "
               "reloads; if both change the same file, you will be asked."));
    }
    for (const QFileInfo& file : oldestFirst("*.json")) {
        if (std::optional<Claim> left = claim(file.filePath())) {
            takeOver(std::move(*left), file.fileName().startsWith(stem));
        }
    }
    for (int slot = 0; !m_own.lock; ++slot) {
        if (const QString path = journals().filePath(QString("%1-%2.json").arg(stem).arg(slot));
            !QFile::exists(path)) {
            m_own = claim(path).value_or(Claim());
        }
    }
    m_own.work.location = location;
}

void Journal::takeOver(Claim left, bool sameProject) {
    Parsed<UnsavedWork> read = loadUnsavedWork(toPath(left.path));
    if (!read.value) {
        if (sameProject) {
            const QString aside = left.path + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmss");
            const QString kept = QFile::rename(left.path, aside) ? aside : left.path;
            emit m_notices.warned(tr("Unsaved work from last time could not be read, and is kept as %1.\n%2")
                                      .arg(kept, linesOf(read.diagnostics)));
        }
        return;
    }
    left.work = std::move(*read.value);
    const std::string& name = m_document.store().onDisk().project.settings.name;
    const bool movedHere = !name.empty() && left.work.projectName == name && !isThere(left.work.location);
    if (sameProject) {
        left.work.location = m_document.store().location();
    } else if (!movedHere) {
        return;
    }
    if (!changesNothing(m_document.store().onDisk().project, left.work.changes)) {
        m_offers.push_back(std::move(left));
    } else if (sameProject) {
        m_superseded.push_back(std::move(left));
    }
}

void Journal::close() {
    m_due.stop();
    m_superseded.push_back(std::exchange(m_own, {}));
    removeSuperseded();
    // An offer that was never answered stands for next time.
    m_offers.clear();
}

void Journal::removeSuperseded() {
    for (const Claim& each : std::exchange(m_superseded, {})) {
        if (each.lock) {
            QFile::remove(each.path);
        }
    }
}

void Journal::write() {
    const Project base = m_document.store().base();
    UnsavedWork work{m_own.work.location, base.settings.name, difference(base, m_document.project())};
    work.base = m_document.isMissing() ? difference({}, base) : partsOf(base, work.changes);
    if (work.changes == Patch() && work.base == Patch()) {
        QFile::remove(m_own.path);
        removeSuperseded();
        return;
    }
    const std::optional<Diagnostic> failure = writeWithFolders(
        toPath(m_own.path), writeUnsavedWork(work, m_document.catalogue(), base.settings.catalogue));
    if (!failure) {
        // It could not be made while the disk was full.
        std::ignore = m_own.lock->isLocked() || m_own.lock->tryLock(0);
        removeSuperseded();
    } else if (!m_failing) {
        emit m_notices.warned(
            tr("Unsaved work is not being backed up, so save often.\n%1").arg(toQt(failure->text())));
    }
    m_failing = failure.has_value();
}

const Journal::Claim* Journal::offer() const {
    // Work that would take the place of other unsaved work waits until that is saved.
    const auto found = std::ranges::find_if(m_offers, [this](const Claim& left) {
        const ProjectStore& store = m_document.store();
        return store.conflicts() == Patch() && !changesNothing(m_document.project(), left.work.changes) &&
               changesNothing(m_document.project(), partsOf(store.onDisk().project, left.work.changes));
    });
    return found == m_offers.end() ? nullptr : &*found;
}

Journal::Claim Journal::takeOffer() {
    const auto place = m_offers.begin() + (offer() - m_offers.data());
    Claim taken = std::move(*place);
    m_offers.erase(place);
    return taken;
}

QStringList Journal::recoverable() const {
    const Claim* left = offer();
    return left == nullptr ? QStringList() : m_document.store().filesOf(left->work.changes);
}

QString Journal::formerPlace() const {
    const Claim* left = offer();
    return left == nullptr || left->work.location == m_own.work.location ? QString()
                                                                         : pathToQt(left->work.location);
}

void Journal::recover() {
    if (offer() == nullptr) {
        return;
    }
    const UnsavedWork work = m_superseded.emplace_back(takeOffer()).work;
    m_document.recover(work.changes, partsOf(patched({}, work.base), work.changes));
    if (!m_offers.empty() && offer() == nullptr) {
        emit m_notices.warned(tr("Another window had unsaved work too. It is offered once this is saved."));
    }
}

void Journal::discard() {
    if (offer() != nullptr) {
        QFile::remove(takeOffer().path);
        emit offerChanged();
    }
}

} // namespace lanesmith
