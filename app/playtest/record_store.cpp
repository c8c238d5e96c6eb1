#include "app/playtest/record_store.h"

#include "app/document/atomic_write.h"
#include "app/document/text.h"
#include "core/format/attempt_json.h"
#include "core/format/ghost_file.h"
#include "core/format/text_file.h"
#include "core/run/simulation_hash.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace lanesmith {
namespace {

Parsed<Ghost> loadGhost(const std::filesystem::path& path) {
    return loadWith(readGhost, path, limits::replay);
}

} // namespace

RecordStore::RecordStore()
    : RecordStore(toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "records") {}

Parsed<Ghost> RecordStore::load(const RunSetup& setup) const {
    const std::optional<std::filesystem::path> path = find(setup);
    return path ? loadGhost(*path) : Parsed<Ghost>();
}

std::optional<Diagnostic> RecordStore::save(const RunSetup& setup, const Ghost& ghost) const {
    const std::filesystem::path path = fileOf(setup);
    if (isThere(path) && !loadGhost(path).value) {
        std::filesystem::path aside = path;
        while (isThere(aside += ".damaged")) {
        }
        std::error_code error;
        if (std::filesystem::rename(path, aside, error); error) {
            return Diagnostic{Severity::Unreadable, pathText(path), "",
                              "is damaged, and cannot be put aside: " + error.message()};
        }
    }
    return writeWithFolders(path, writeGhost(ghost));
}

void RecordStore::forget(const RunSetup& setup) const {
    for (auto path = find(setup); path && QFile::remove(pathToQt(*path)); path = find(setup)) {
    }
}

/// The project goes by its name and not its path, so that a new pack finds the records of the last.
/// Hashing keeps whatever a name holds out of the path.
std::filesystem::path RecordStore::fileOf(const RunSetup& setup) const {
    const QByteArray names = QByteArray::fromStdString(setup.plan->settings.name + '\0' + setup.id);
    const QByteArray digest = QCryptographicHash::hash(names, QCryptographicHash::Sha256).left(10).toHex();
    // A level is the same on every seed.
    const Seed seed = setup.plan->scenario.level ? 0 : setup.seed;
    return m_folder / std::to_string(seed) / (digest.toStdString() + std::string(ghostFileEnding));
}

/// The scenario's own file or, since renaming must cost no record, one from the very same simulation.
std::optional<std::filesystem::path> RecordStore::find(const RunSetup& setup) const {
    std::filesystem::path own = fileOf(setup);
    if (QFile::exists(pathToQt(own))) {
        return own;
    }
    const std::uint64_t hash = simulationHash(*setup.plan);
    const QDir folder(pathToQt(own.parent_path()));
    for (const QFileInfo& file :
         folder.entryInfoList({'*' + toQt(ghostFileEnding)}, QDir::Files, QDir::Time)) {
        std::filesystem::path path = toPath(file.filePath());
        if (const Parsed<Ghost> ghost = loadGhost(path); ghost.value && ghost.value->simulationHash == hash) {
            return path;
        }
    }
    return std::nullopt;
}

} // namespace lanesmith
