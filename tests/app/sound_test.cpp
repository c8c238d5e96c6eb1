#include "app/sound/mixer.h"
#include "tests/app/open_project.h"

#include <QSemaphore>
#include <QSettings>

namespace lanesmith::testing {

class SoundTest : public QObject {
    Q_OBJECT

    Headless m_application;

    static int peakOfNext(VoicePool& voices, int samples) {
        std::vector<std::int16_t> mix(samples);
        voices.mix(mix);
        return std::max(+std::ranges::max(mix), -std::ranges::min(mix));
    }

    static int peakOf(Clip clip, VoicePool& voices) {
        voices.play(clip);
        return peakOfNext(voices, 2 * sampleRate);
    }

private slots:
    void init() { QSettings().clear(); }

    void everyClipIsAudibleUnclippedAndFreeOfClicksAtItsEnds() {
        for (int clip = 0; clip < clipCount; ++clip) {
            const Samples& samples = samplesOf(static_cast<Clip>(clip));
            const float peak = std::max(std::ranges::max(samples), -std::ranges::min(samples));
            QVERIFY2(peak > 0.15F && peak < 1,
                     qPrintable(QString("clip %1 peaks at %2").arg(clip).arg(peak)));
            QVERIFY(std::abs(samples.front()) < 0.001F && std::abs(samples.back()) < 0.001F);
        }
    }

    void aFullPoolGivesUpItsOldestVoiceAndFreesEachAtItsEnd() {
        VoicePool voices;
        voices.play(Clip::Siren);
        for (std::size_t more = 0; more < VoicePool::voiceCount; ++more) {
            peakOfNext(voices, 10);
            voices.play(Clip::Crash);
        }
        QVERIFY(voices.sounding() == std::vector(VoicePool::voiceCount, Clip::Crash));
        peakOfNext(voices, sampleRate);
        QVERIFY(voices.sounding().empty());
        QCOMPARE(peakOfNext(voices, 100), 0);
    }

    void trainsThatComeTogetherAreNoLouderThanOne() {
        VoicePool voices;
        const int one = peakOf(Clip::TrainPass, voices);
        voices.play(Clip::TrainPass, 0.5F);
        QCOMPARE(peakOf(Clip::TrainPass, voices), one);
    }

    void aGroupIsMutedAloneAndTheMasterMutesAll() {
        Mixer mixer;
        mixer.setMuted(static_cast<int>(SoundGroup::Warnings), true);
        QCOMPARE(peakOf(Clip::Siren, mixer.voices()), 0);
        QVERIFY(peakOf(Clip::Hop, mixer.voices()) > 1000);
        mixer.setMuted(static_cast<int>(SoundGroup::Master), true);
        QCOMPARE(peakOf(Clip::Hop, mixer.voices()), 0);
    }

    void theSpeakerTriesAgainUntilTheDeviceIsBack() {
        VoicePool voices;
        std::atomic<int> changes = 0;
        // The device is lost, then not there, and then back.
        const auto device = [tries = 0](VoicePool& pool, const std::stop_token& stop,
                                        const auto& opened) mutable {
            if (++tries == 2) {
                pool.play(Clip::Siren);
                return;
            }
            opened();
            QSemaphore stopped;
            const std::stop_callback wake(stop, [&] { stopped.release(); });
            stopped.acquire(tries == 1 ? 0 : 1);
        };
        const Speaker speaker(voices, [&] { ++changes; }, device);
        QTRY_COMPARE(changes.load(), 3);
        QVERIFY(speaker.isAudible());
        QVERIFY(voices.sounding().empty());
    }

    void volumesAndMutesAreKept() {
        Mixer first;
        const int usual = peakOf(Clip::Hop, first.voices());
        first.setVolume(static_cast<int>(SoundGroup::Effects), 0.3);
        first.setMuted(static_cast<int>(SoundGroup::Interface), true);
        Mixer second;
        const int quiet = peakOf(Clip::Hop, second.voices());
        QVERIFY(quiet > 0 && quiet < usual / 4);
        QCOMPARE(peakOf(Clip::Menu, second.voices()), 0);
    }
};

LANESMITH_TEST(SoundTest)

} // namespace lanesmith::testing

#include "sound_test.moc"
