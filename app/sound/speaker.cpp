#include "app/sound/speaker.h"

#ifdef LANESMITH_SOUND

#include <QAudioSink>
#include <QMediaDevices>

namespace lanesmith {
namespace {

constexpr qint64 bufferBytes = sampleRate / 20 * qint64{sizeof(std::int16_t)};

/// The mix, as a stream without end.
class MixStream : public QIODevice {
public:
    explicit MixStream(VoicePool& voices) : m_voices(voices) { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return bufferBytes; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const std::span samples(reinterpret_cast<std::int16_t*>(data), size / sizeof(std::int16_t));
        m_voices.mix(samples);
        return static_cast<qint64>(samples.size_bytes());
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    VoicePool& m_voices;
};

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
        MixStream stream(m_voices);
        QAudioSink sink(m_device, format);
        sink.setBufferSize(bufferBytes);
        sink.start(&stream);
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
