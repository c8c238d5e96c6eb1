#include "app/sound/speaker.h"

#ifdef LANESMITH_SOUND

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace lanesmith {
namespace {

constexpr qint64 sampleBytes = sizeof(std::int16_t);
constexpr qint64 bufferBytes = sampleRate / 20 * sampleBytes;
constexpr int feedingIntervalMs = 5;

class Speaker : public QThread {
public:
    Speaker(const QAudioDevice& device, VoicePool& voices) : m_device(device), m_voices(voices) { start(); }

    ~Speaker() override {
        quit();
        wait();
    }

protected:
    void run() override {
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigMono);
        format.setSampleFormat(QAudioFormat::Int16);
        QAudioSink sink(m_device, format);
        sink.setBufferSize(bufferBytes);
        QIODevice* device = sink.start();
        if (device == nullptr) {
            return;
        }
        // Pushed, since a sink that pulls takes only whole periods, and so may never fill a buffer this
        // short.
        std::array<std::int16_t, bufferBytes / sampleBytes> buffer{};
        QTimer feeding;
        connect(&feeding, &QTimer::timeout, &feeding, [&] {
            const auto samples =
                std::span(buffer).first(std::clamp<qint64>(sink.bytesFree(), 0, bufferBytes) / sampleBytes);
            if (!samples.empty()) {
                m_voices.mix(samples);
                device->write(reinterpret_cast<const char*>(samples.data()),
                              std::ssize(samples) * sampleBytes);
            }
        });
        feeding.start(feedingIntervalMs);
        exec();
    }

private:
    QAudioDevice m_device;
    VoicePool& m_voices;
};

} // namespace

std::unique_ptr<QThread> openSpeaker(VoicePool& voices) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    return device.isNull() ? nullptr : std::make_unique<Speaker>(device, voices);
}

} // namespace lanesmith

#else

std::unique_ptr<QThread> lanesmith::openSpeaker(VoicePool& /*voices*/) {
    return nullptr;
}

#endif
