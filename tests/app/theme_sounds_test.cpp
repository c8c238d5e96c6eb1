#include "app/playtest/game.h"
#include "app/themes/art_import.h"
#include "app/themes/theme_shelf.h"
#include "tests/app/open_project.h"
#include "tests/support/property.h"

#include <sndfile.h>

#include <numbers>

namespace lanesmith::testing {

class ThemeSoundsTest : public QObject {
    Q_OBJECT

    Headless m_application;
    ScratchProject m_project{{"a", R"([{"kind": "grass"}])"}};

    static constexpr int patience = 30'000;
    static constexpr int pitch = 200;
    static constexpr int plainWav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    static constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

    /// A tone of `pitch`, in every channel.
    void writeTone(const QString& name, double seconds, float level = 0.5F, int format = plainWav,
                   int rate = sampleRate, int channels = 1) const {
        SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
        SNDFILE* file = sf_open(QFile::encodeName(m_project.path(name)).constData(), SFM_WRITE, &info);
        QVERIFY2(file != nullptr, sf_strerror(nullptr));
        for (int frame = 0; frame < qRound(seconds * rate); ++frame) {
            const auto swing = static_cast<float>(std::sin(2 * std::numbers::pi * pitch * frame / rate));
            sf_writef_float(file, Samples(channels, level * swing).data(), 1);
        }
        sf_close(file);
    }

    void giveSounds(const QByteArray& sounds) const {
        m_project.write("project.json", R"({"format": 2, "theme": "t"})");
        m_project.write("t.theme.json", R"({"format": 2, "sounds": {)" + sounds + "}}");
    }

    /// From 0 to 1, and then the voices are silent.
    static double peakOf(VoicePool& voices) {
        std::vector<std::int16_t> mix(sampleRate);
        voices.mix(mix);
        return std::ranges::max(mix) / 32767.0;
    }

private slots:
    void anyRateAndChannelsKeepTheLengthPitchAndLevel_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        QTest::newRow("plain.wav") << plainWav << 44'100 << 1;
        QTest::newRow("old.WAV") << (SF_FORMAT_WAV | SF_FORMAT_PCM_U8) << 8000 << 2;
        QTest::newRow("studio.wav") << (SF_FORMAT_WAVEX | SF_FORMAT_PCM_24) << 192'000 << 6;
        QTest::newRow("float.wav") << (SF_FORMAT_WAV | SF_FORMAT_FLOAT) << 12'345 << 1;
        QTest::newRow("vorbis.ogg") << vorbis << 22'050 << 2;
        QTest::newRow("opus.ogg") << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << 48'000 << 2;
    }

    void anyRateAndChannelsKeepTheLengthPitchAndLevel() {
        QFETCH(int, format);
        QFETCH(int, rate);
        QFETCH(int, channels);
        writeTone(QTest::currentDataTag(), 0.5, 0.5F, format, rate, channels);
        const SoundFile loaded = loadSound(m_project.stdPath(QTest::currentDataTag()));
        QCOMPARE(loaded.failure.c_str(), "");
        const Samples& samples = *loaded.samples;
        QVERIFY(std::abs(std::ssize(samples) - sampleRate / 2) < 10);
        for (int index = 1000; index < 20'000; ++index) {
            QVERIFY(std::abs(samples[index] -
                             0.5 * std::sin(2 * std::numbers::pi * pitch * index / sampleRate)) < 0.08);
        }
    }

    void aBadFileIsNamedAndLeavesTheBuiltInSound() {
        writeTone("long.ogg", 10.1, 0.5F, vorbis, 8000);
        writeTone("empty.wav", 0);
        writeTone("slow.wav", 1, 0.5F, plainWav, 500);
        writeTone("nan.wav", 0.1, NAN, SF_FORMAT_WAV | SF_FORMAT_FLOAT);
        m_project.write("text.wav", "hello");
        m_project.write("a.mp3", "hello");
        QVERIFY(QFile(m_project.write("huge.wav", "RIFF")).resize(limits::soundFile.bytes + 1));
        const std::map<QByteArray, QString> causes{
            {"long.ogg", "has more than the limit of 10 seconds"},
            {"empty.wav", "has no sound in it"},
            {"slow.wav", "has a sample rate of 500 Hz, which must be from 1000 to 768000"},
            {"nan.wav", "is damaged: a sample is not a number"},
            {"text.wav", "is damaged: it is neither WAV nor Ogg"},
            {"a.mp3", "is not a .wav or .ogg file"},
            {"huge.wav", "is too large: the file has 16777217 bytes, and the size limit is 16 MiB"},
            {"gone.wav", "cannot be read: No such file or directory"}};
        for (const auto& [name, cause] : causes) {
            giveSounds("\"hop\": \"" + name + '"');
            const ThemeLoad load = loadThemes(m_project.load());
            QCOMPARE(load.problems.size(), 1U);
            QCOMPARE(QString::fromStdString(load.problems[0].text()),
                     "t.theme.json: sounds: hop: \"" + name + "\" " + cause);
            QVERIFY(load.themes->at("t").sounds() == OwnSounds());
            QVERIFY(!importArt(m_project.stdPath(name), m_project.stdPath(), "t.theme.json").value);
        }
        giveSounds(R"("hop": "text.wav")");
        const Finished checked = runLanesmith({"check", m_project.path()});
        QCOMPARE(checked.status, 1);
        QVERIFY((checked.out + checked.err).contains("neither WAV nor Ogg"));
    }

    void aMangledFileGivesSoundOrAReason() {
        writeTone("whole.wav", 0.02);
        writeTone("whole.ogg", 0.1, 0.5F, vorbis);
        QVERIFY(holds([&] {
            const QString ending = anyIn(0, 1) == 0 ? ".wav" : ".ogg";
            QByteArray bytes = m_project.read("whole" + ending);
            for (auto left = anyIn(0, 4); left > 0; --left) {
                bytes[anyIndex(anyIn(0, 1) == 0 ? 44 : bytes.size())] = static_cast<char>(anyIn(0, 255));
            }
            m_project.write("mangled" + ending, bytes.left(anyIn(0, 2 * bytes.size())));
            const SoundFile loaded = loadSound(m_project.stdPath("mangled" + ending));
            return loaded.samples
                       ? !loaded.samples->empty() && std::abs(std::ranges::max(*loaded.samples)) < 2
                       : !loaded.failure.empty();
        }));
    }

    void theGameHopsWithTheThemesSoundAndHearsItChange() {
        writeTone("hop.wav", 0.1, 0.02F);
        giveSounds(R"("hop": "hop.wav")");
        const ProjectFolder folder = m_project.load();
        Game game;
        ThemeShelf shelf;
        shelf.supply(game);
        const auto peakOfAHop = [&] {
            game.play({planChunkAlone(folder.project.settings, folder.project.chunks.at("a")), "a"});
            // A speaker would take the mix first.
            game.mixer()->close();
            game.press(Qt::Key_Left);
            game.advance(0.1);
            return peakOf(game.mixer()->voices());
        };
        const double builtIn = peakOfAHop();
        shelf.follow(folder);
        QTRY_VERIFY_WITH_TIMEOUT(!shelf.isLoading(), patience);
        const double quiet = peakOfAHop();
        QVERIFY(quiet > 0.01 && quiet < 0.02 && builtIn > 0.05);

        writeTone("hop.wav", 0.2, 0.9F);
        QTRY_VERIFY_WITH_TIMEOUT(peakOfAHop() > 0.45, patience);
        QFile::remove(m_project.path("hop.wav"));
        QTRY_COMPARE_WITH_TIMEOUT(peakOfAHop(), builtIn, patience);
    }

    void theSoundsAreThoseOfTheStageThatThePlayerIsIn() {
        writeTone("hop.wav", 0.1, 0.02F);
        giveSounds(R"("hop": "hop.wav")");
        ProjectFolder folder = m_project.load();
        folder.project.settings.theme.clear();
        const Scenario scenario = scenarioOf(
            R"("safe_rows": 1, "pool": [{"chunk": "a"}], "stages": [{"rows": 2}, {"rows": 1, "theme": "t"}, {"rows": 9}])");
        Game game;
        game.setThemes(loadThemes(folder).themes);
        game.play({planRun(folder.project, scenario), "s"});
        game.mixer()->close();
        QList<bool> quiet;
        for (int row = 1; row <= 3; ++row) {
            game.press(Qt::Key_Up);
            game.advance(0.2);
            quiet << (peakOf(game.mixer()->voices()) < 0.02);
        }
        QCOMPARE(quiet, QList({false, true, false}));
    }

    void aSoundPlaysToItsEndThroughAChangeOfTheme() {
        VoicePool voices;
        Samples lateClick(1000);
        lateClick.back() = 0.5F;
        voices.setOwnSounds({std::make_shared<const Samples>(lateClick)});
        voices.play(Clip::Hop);
        voices.setOwnSounds({});
        QCOMPARE(qRound(100 * peakOf(voices)), 46);
    }
};

LANESMITH_TEST(ThemeSoundsTest)

} // namespace lanesmith::testing

#include "tests/support/scenarios.h"
#include "theme_sounds_test.moc"
