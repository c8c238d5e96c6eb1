#include "core/format/chunk_file.h"
#include "tests/app/editing.h"
#include "tests/failing_disk/failing_disk.h"
#include "tests/support/property.h"

#include <QDir>
#include <QStandardPaths>

#include <fstream>

namespace lanesmith::testing {
namespace {

namespace fs = std::filesystem;

/// The part of an editor that keeps files.
struct Keeper {
    Document document;
    Notices notices;
    DiskWatcher watcher{document, notices};
    Journal journal{document, notices};
    ProjectFiles files{document, watcher, notices};
};

/// Two editors, other programs and accidents take turns with one project. Every version of a chunk has a name
/// of its own. The model knows nothing of how the editor keeps them: only which ones someone has let go.
class Workshop {
public:
    Workshop() {
        fs::remove_all(m_journals);
        m_home.write("0/project.json", R"({"format": 1, "name": "Shared"})");
        for (const char* id : {"a", "b"}) {
            writeFromOutside(id);
        }
        for (auto& editor : m_editors) {
            start(editor);
        }
    }

    void takeATurn() {
        auto& editor = m_editors[anyIndex(m_editors.size())];
        const std::string id(1, static_cast<char>(anyIn('a', 'c')));
        const std::vector<std::function<void()>> turns{
            [&] { edit(*editor, id, Chunk{.name = newVersion()}); },
            [&] { edit(*editor, id, Chunk{.name = newVersion()}); },
            [&] { edit(*editor, id, std::nullopt); },
            [&] { editor->files.save(); },
            [&] { editor->files.save(); },
            [&] { saveOnAFailingDisk(*editor); },
            [&] { editor->watcher.look(); },
            [&] { answer(*editor); },
            [&] { answer(*editor); },
            [&] { crash(editor); },
            [&] { quit(editor); },
            [&] { writeFromOutside(id); },
            [&] { changeTheFolder(); },
        };
        turns[anyIndex(turns.size())]();
    }

    [[nodiscard]] bool keepsEveryVersion() const {
        std::set<std::string> found;
        QByteArray texts = m_home.everything().values().join();
        for (const QFileInfo& journal : QDir(pathToQt(m_journals)).entryInfoList({"*.json"})) {
            collect(patched({}, loadUnsavedWork(toPath(journal.filePath())).value.value().changes), found);
        }
        for (const auto& editor : m_editors) {
            collect(editor->document.project(), found);
        }
        return std::ranges::all_of(m_wanted, [&](const std::string& version) {
            return found.contains(version) || texts.contains(QByteArray::fromStdString(version));
        });
    }

private:
    static void collect(const Project& project, std::set<std::string>& versions) {
        for (const auto& entry : project.chunks) {
            versions.insert(entry.second.name);
        }
    }

    [[nodiscard]] fs::path root() const { return m_home.stdPath(QString::number(m_place)); }

    std::string newVersion() { return *m_wanted.insert("<" + std::to_string(++m_versions) + ">").first; }

    void letGo(const Project& project, const std::string& id) {
        if (const auto found = project.chunks.find(id); found != project.chunks.end()) {
            m_wanted.erase(found->second.name);
        }
    }

    void letGoAll(const Project& project, const QStringList& files) {
        for (const QString& file : files) {
            letGo(project, chunkIdOf(toPath(file)).value());
        }
    }

    /// Whoever changes the disk from outside has chosen to drop what it held.
    void letGoOnDisk(const std::string& id) {
        letGo(loadProject(root()).value.value_or(ProjectFolder()).project, id);
    }

    void start(std::unique_ptr<Keeper>& editor) {
        editor = std::make_unique<Keeper>();
        if (!editor->files.tryOpen(root()).empty()) {
            fs::create_directories(root());
            std::ofstream(root() / "project.json") << R"({"format": 1, "name": "Shared"})";
            std::ignore = editor->files.tryOpen(root());
        }
    }

    static bool isAsking(Keeper& editor) {
        return !editor.watcher.conflicts().isEmpty() || !editor.journal.recoverable().isEmpty();
    }

    void edit(Keeper& editor, const std::string& id, std::optional<Chunk> chunk) {
        if (isAsking(editor)) {
            m_wanted.erase(chunk.value_or(Chunk()).name);
            return;
        }
        letGo(editor.document.project(), id);
        editor.document.apply("", {.chunks = {{id, std::move(chunk)}}});
    }

    void saveOnAFailingDisk(Keeper& editor) const {
        const FailingDisk disk(m_home.path().toStdString(), writeSteps[anyIndex(writeSteps.size())].name,
                               anyIndex(2));
        editor.files.save();
    }

    void answer(Keeper& editor) {
        const Document& document = editor.document;
        const bool agrees = anyIndex(2) == 0;
        if (const QStringList files = editor.watcher.conflicts(); !files.isEmpty()) {
            letGoAll(agrees ? document.project() : document.store().onDisk().project, files);
            agrees ? editor.watcher.takeTheirs() : editor.watcher.keepMine();
        } else if (!editor.journal.recoverable().isEmpty()) {
            editor.journal.recover();
        } else if (document.isMissing() && agrees) {
            editor.files.writeAgain();
        } else if (document.isMissing()) {
            editor.files.findAt(urlOf(root()));
        }
    }

    /// A crash leaves the journal as it last was, and no lock.
    void crash(std::unique_ptr<Keeper>& editor) {
        editor->journal.write();
        QFile journal(editor->journal.path());
        const QByteArray text = contentsOf(journal.fileName());
        editor.reset();
        if (!text.isEmpty() && journal.open(QIODevice::WriteOnly)) {
            journal.write(text);
            journal.close();
        }
        start(editor);
    }

    void quit(std::unique_ptr<Keeper>& editor) {
        if (!editor->files.hasUnsavedChanges() || editor->files.save()) {
            editor.reset();
            start(editor);
        }
    }

    void writeFromOutside(const std::string& id) {
        if (fs::exists(root() / "project.json")) {
            letGoOnDisk(id);
            const fs::path old = root() / "chunks" / (id + ".chunk.json");
            std::ofstream(fs::exists(old) ? old : root() / old.filename())
                << writeChunk({.name = newVersion()});
        }
    }

    /// Moves it, deletes it, or swaps it with another branch's, which may have none.
    void changeTheFolder() {
        const fs::path was = root();
        std::error_code absent;
        if (const int way = anyIndex(3); way == 0) {
            ++m_place;
            fs::rename(was, root(), absent);
        } else if (way == 1) {
            for (const char* id : {"a", "b", "c"}) {
                letGoOnDisk(id);
            }
            fs::remove_all(was);
        } else {
            fs::rename(was, m_home.stdPath("swap"), absent);
            fs::rename(m_home.stdPath("branch"), was, absent);
            fs::rename(m_home.stdPath("swap"), m_home.stdPath("branch"), absent);
        }
    }

    ScratchFolder m_home;
    fs::path m_journals =
        toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "journals";
    int m_place = 0;
    int m_versions = 0;
    std::set<std::string> m_wanted;
    std::array<std::unique_ptr<Keeper>, 2> m_editors;
};

} // namespace

class NoVersionLostTest : public QObject {
    Q_OBJECT
    Headless m_application;

private slots:
    void whateverHappensOnlyAChoiceDropsAVersion() {
        QVERIFY(holds([] {
            Workshop workshop;
            for (int turn = 0; turn < 40; ++turn) {
                workshop.takeATurn();
                if (!workshop.keepsEveryVersion()) {
                    return false;
                }
            }
            return true;
        }));
    }
};

LANESMITH_TEST(NoVersionLostTest)

} // namespace lanesmith::testing

#include "no_version_lost_test.moc"
