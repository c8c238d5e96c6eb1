#include "app/sound/audio_output.h"

#ifdef LANESMITH_SOUND_QT

#include <QAudioSink>
#include <QEventLoop>
#include <QMediaDevices>
#include <QTimer>

namespace lanesmith {

void playOnDefaultDevice(VoicePool& voices, const std::stop_token& stop,
                         const std::function<void()>& opened) {
    constexpr qint64 sampleBytes = sizeof(std::int16_t);
    constexpr qint64 bufferBytes = sampleRate / 20 * sampleBytes;
    constexpr int feedingIntervalMs = 5;

    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    QAudioSink sink(device, format);
    sink.setBufferSize(bufferBytes);
    // Pushed, since a sink that pulls takes only whole periods, and so may never fill a buffer this short.
    QIODevice* pipe = sink.start();
    if (pipe == nullptr) {
        return;
    }
    opened();

    QEventLoop loop;
    const QMediaDevices devices;
    QObject::connect(&devices, &QMediaDevices::audioOutputsChanged, &loop, [&] {
        if (QMediaDevices::defaultAudioOutput() != device) {
            loop.quit();
        }
    });
    std::array<std::int16_t, bufferBytes / sampleBytes> buffer{};
    QTimer feeding;
    QObject::connect(&feeding, &QTimer::timeout, &loop, [&] {
        if (stop.stop_requested() || sink.state() == QAudio::StoppedState) {
            loop.quit();
        } else if (const qint64 room = std::min<qint64>(sink.bytesFree(), bufferBytes) / sampleBytes;
                   room > 0) {
            voices.mix(std::span(buffer).first(room));
            pipe->write(reinterpret_cast<const char*>(buffer.data()), room * sampleBytes);
        }
    });
    feeding.start(feedingIntervalMs);
    loop.exec();
}

} // namespace lanesmith

#endif
