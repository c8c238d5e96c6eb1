#include "core/edit/ids.h"
#include "core/format/project_folder.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class FileNamesTest : public QObject {
    Q_OBJECT

    /// Of a project with a sound chunk under each of these names, and some other files.
    static QStringList warningsWith(const QStringList& chunks,
                                    const std::map<QString, QByteArray>& others = {}) {
        const ScratchFolder folder;
        folder.write("project.json", R"({"format": 1})");
        for (const QString& name : chunks) {
            folder.write(name, R"({"format": 1, "lanes": []})");
        }
        for (const auto& [name, contents] : others) {
            folder.write(name, contents);
        }
        const ProjectFolder loaded = loadProject(folder.stdPath()).value.value();
        QStringList texts;
        for (const Diagnostic& diagnostic : loaded.diagnostics) {
            texts << (diagnostic.severity == Severity::Warning ? QString::fromStdString(diagnostic.text())
                                                               : "error");
        }
        return texts;
    }

private slots:
    void aMisnamedFileIsNamedAndABystanderIsNot() {
        const QStringList misnamed{"a.chunk - Copy.json", "b.chunk.json.txt", "c.json", "d.chunk",
                                   "e.chunks.json"};
        const QStringList texts =
            warningsWith(misnamed + QStringList{"a.chunk.json", "a.chunk.json.meta", "a.chunk.json~"},
                         {{"a.chunk.png", "picture"},
                          {"game.json", R"({"lanes": 3})"},
                          {"run.json", R"({"format": 1, "pool": []})"}});
        QStringList expected;
        for (const QString& name : misnamed) {
            expected << name + ": is not read, since its name does not end in .chunk.json";
        }
        QCOMPARE(texts, expected << "run.json: is not read, since its name does not end in .scenario.json");
    }

    void aProjectWithinTheProjectIsNamedIfItHasChunks() {
        const QStringList texts =
            warningsWith({"sub/deep/a.chunk.json"}, {{"sub/project.json", "{}"}, {"su/project.json", "{}"}});
        QCOMPARE(texts.size(), 1);
        QVERIFY(texts.front().startsWith("sub/project.json: is inside another project"));
    }

    void whatWindowsCannotCheckOutIsReadWithAWarning() {
        for (const QString& id : QStringList{"aux", "Nul .old", "COM¹", "what?", "a:b", "two\nlines",
                                             "old./a", "old /a", "con/a", QString(240, 'a')}) {
            const QStringList texts = warningsWith({id + ".chunk.json"});
            QVERIFY2(texts.size() == 1 && texts.front().contains("Windows"), qPrintable(id));
            QVERIFY(texts.front().startsWith(QString(id).replace('\n', "\\n") + ".chunk.json: its") ||
                    id.contains('/'));
            QVERIFY(idRefusal(id.section('/', 0, 0).toStdString()));
        }
        QCOMPARE(warningsWith({"console.chunk.json", "com10.chunk.json", "v1.2/Überweg 2.chunk.json"}),
                 QStringList());
    }

    void twinsAreNamedTogether() {
        for (const QString twin : {"E\u0301", "É", "e\u0301"}) {
            const QStringList texts = warningsWith({twin + ".chunk.json", "é.chunk.json", "e.chunk.json"});
            QCOMPARE(texts.size(), 1);
            QVERIFY(texts.front().contains(twin + ".chunk.json") && texts.front().contains("é.chunk.json"));
        }
    }

    void idsAreTheSameWhereQtsUnicodeTablesSaySo() {
        const std::initializer_list<Range> blocks{{0xC0, 0x17E},    {0x3AC, 0x3CE},   {0x400, 0x45F},
                                                  {0x1EA0, 0x1EF9}, {0x3041, 0x3094}, {0xAC00, 0xAC80}};
        for (const Range block : blocks) {
            for (std::int64_t point = block.min; point <= block.max; ++point) {
                const QString letter{QChar(static_cast<char16_t>(point))};
                const QString plain = letter.normalized(QString::NormalizationForm_D).toLower();
                QVERIFY2(sameId(letter.toStdString(), plain.toStdString()), qPrintable(letter));
                QVERIFY(!sameId(letter.toStdString(),
                                QString(QChar(static_cast<char16_t>(point + 3))).toStdString()));
            }
        }
    }

    void aMessageKeepsAnyNameShortAndOnOneLine() {
        QCOMPARE(inQuotes("é\n\x1B[2J\u0085\u2028"), "\"é\\n\\u001b[2J\\u0085\\u2028\"");
        QCOMPARE(inQuotes(QString(1000, u'é').toStdString()), '"' + QString(127, u'é').toStdString() + "…\"");
    }
};

LANESMITH_TEST(FileNamesTest)

} // namespace lanesmith::testing

#include "file_names_test.moc"
