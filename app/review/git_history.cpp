#include "app/review/git_history.h"

#include "app/document/atomic_write.h"
#include "app/document/paths.h"
#include "app/document/project_store.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace lanesmith {
namespace {

struct GitHistory {
    Q_DECLARE_TR_FUNCTIONS(GitHistory)
};

struct GitAnswer {
    std::optional<QByteArray> output;
    QString complaint;
};

GitAnswer askGit(const std::filesystem::path& folder, const QStringList& arguments,
                 const QByteArray& input = {}) {
    QProcess git;
    git.setWorkingDirectory(pathToQt(folder));
    git.start("git", arguments);
    if (!git.waitForStarted()) {
        return {.complaint = GitHistory::tr("git could not be run. Is it installed?")};
    }
    git.write(input);
    git.closeWriteChannel();
    if (git.waitForFinished() && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0) {
        return {git.readAllStandardOutput()};
    }
    const QString said = QString::fromLocal8Bit(git.readAllStandardError()).section('\n', 0, 0);
    return {.complaint = said.isEmpty() ? git.errorString() : GitHistory::tr("git says: %1").arg(said)};
}

/// Those of a listing by `ls-tree -r -z` that a project is made of. Their text is the id of their object.
std::vector<SourceFile> projectFilesIn(const QByteArray& listing) {
    std::vector<SourceFile> files;
    for (const QByteArray& entry : listing.split('\0')) {
        const qsizetype tab = entry.indexOf('\t');
        const std::string name = entry.mid(tab + 1).toStdString();
        const std::filesystem::path path = pathFromText(name).lexically_normal();
        const bool isAFile = entry.startsWith("100") && path.is_relative() && *path.begin() != "..";
        if (isAFile && (partIdOf(path) || path.filename() == projectFileName)) {
            files.push_back({name, entry.left(tab).split(' ').back().toStdString()});
        }
    }
    return files;
}

} // namespace

std::vector<Commit> recentCommits(const std::filesystem::path& folder) {
    const GitAnswer log =
        askGit(folder, {"log", "-n", "30", "--no-show-signature", "--format=%h %s", "--", "."});
    std::vector<Commit> commits;
    for (const QString& line : QString::fromUtf8(log.output.value_or("")).split('\n', Qt::SkipEmptyParts)) {
        commits.push_back({line.section(' ', 0, 0), line.section(' ', 1)});
    }
    return commits;
}

Parsed<ProjectFolder> loadRevision(const ProjectFolder& known, const QString& revision) {
    const auto refuse = [&](const QString& cause) {
        return Parsed<ProjectFolder>{
            .diagnostics = {{Severity::Unreadable, revision.toStdString(), "", cause.toStdString()}}};
    };
    const GitAnswer listing = askGit(known.root, {"ls-tree", "-r", "-z", "--end-of-options", revision});
    if (!listing.output) {
        return refuse(listing.complaint);
    }
    std::vector<SourceFile> files = projectFilesIn(*listing.output);
    if (known.isProject() && std::ranges::count(files, projectFileName, &SourceFile::path) == 0) {
        return refuse(GitHistory::tr("the project is not in this revision"));
    }

    QByteArray wanted;
    for (const SourceFile& file : files) {
        wanted += QByteArray::fromStdString(file.text) + '\n';
    }
    const GitAnswer blobs = askGit(known.root, {"cat-file", "--batch=%(objectsize)"}, wanted);
    if (!blobs.output) {
        return refuse(blobs.complaint);
    }
    // Each comes as its size on a line, its bytes, and a line break.
    for (qsizetype at = 0; SourceFile & file : files) {
        const qsizetype start = blobs.output->indexOf('\n', at) + 1;
        const qsizetype size = blobs.output->mid(at, start - at).trimmed().toLongLong();
        file.text = blobs.output->mid(start, size).toStdString();
        at = start + size + 1;
    }

    const QTemporaryDir copy;
    if (!copy.isValid()) {
        return refuse(copy.errorString());
    }
    if (const std::optional<Diagnostic> failure = writeMissing(toPath(copy.path()), files)) {
        return {.diagnostics = {*failure}};
    }
    return readCounterpart(known, toPath(copy.path()));
}

} // namespace lanesmith
