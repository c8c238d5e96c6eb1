#include "app/art/sound_file.h"

#include "app/art/model_limits.h"
#include "core/format/text_file.h"

#include <QBuffer>
#include <samplerate.h>
#include <sndfile.h>

#include <cmath>
#include <mutex>
#include <numeric>

namespace lanesmith {
namespace {

QBuffer& bufferAt(void* handle) {
    return *static_cast<QBuffer*>(handle);
}

/// libsndfile on bytes, so that paths and the size limit are as for any other file.
class SoundDecoder {
public:
    explicit SoundDecoder(const std::string& bytes) {
        // The library reads many more formats, which an engine may not.
        expectIntact(bytes.starts_with("RIF") || bytes.starts_with("RF64") || bytes.starts_with("OggS"),
                     "it is neither WAV nor Ogg");
        m_bytes.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
        m_bytes.open(QIODevice::ReadOnly);
        SF_VIRTUAL_IO access{
            .get_filelen = [](void* handle) -> sf_count_t { return bufferAt(handle).size(); },
            .seek = seek,
            .read = [](void* into, sf_count_t count, void* handle) -> sf_count_t {
                return bufferAt(handle).read(static_cast<char*>(into), count);
            },
            .tell = [](void* handle) -> sf_count_t { return bufferAt(handle).pos(); }};

        // It keeps why a file did not open in a global.
        static std::mutex opening;
        const std::scoped_lock lock(opening);
        m_file.reset(sf_open_virtual(&access, SFM_READ, &m_info, &m_bytes));
        expectIntact(m_file != nullptr, sf_strerror(nullptr));
    }

    [[nodiscard]] int rate() const { return m_info.samplerate; }

    /// The mean of its channels. The length that a header claims is not relied on.
    [[nodiscard]] Samples mono() {
        constexpr sf_count_t blockFrames = 1024;
        const auto channels = static_cast<std::size_t>(m_info.channels);
        Samples mixed;
        Samples block(blockFrames * channels);
        while (const sf_count_t frames = sf_readf_float(m_file.get(), block.data(), blockFrames)) {
            for (sf_count_t index = 0; index < frames; ++index) {
                const auto frame = std::span(block).subspan(index * channels, channels);
                const float mean = std::reduce(frame.begin(), frame.end()) / static_cast<float>(channels);
                expectIntact(std::isfinite(mean), "a sample is not a number");
                mixed.push_back(std::clamp(mean, -1.0F, 1.0F));
            }
            expectAtMost(limits::maxSoundSeconds, (mixed.size() + rate() - 1) / rate(), "seconds");
            expectAtMost(limits::maxSoundSamples, mixed.size() * channels, "samples");
        }
        expectIntact(sf_error(m_file.get()) == SF_ERR_NO_ERROR, sf_strerror(m_file.get()));
        return mixed;
    }

private:
    static sf_count_t seek(sf_count_t offset, int from, void* handle) {
        QBuffer& bytes = bufferAt(handle);
        const qint64 base = from == SEEK_SET ? 0 : from == SEEK_CUR ? bytes.pos() : bytes.size();
        bytes.seek(base + std::clamp<qint64>(offset, -base, bytes.size() - base));
        return bytes.pos();
    }

    QBuffer m_bytes;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_file{nullptr, sf_close};
};

Samples resampled(Samples samples, int rate) {
    if (rate == sampleRate || samples.empty()) {
        return samples;
    }
    Samples converted(samples.size() * sampleRate / rate + 1);
    SRC_DATA job{.data_in = samples.data(),
                 .data_out = converted.data(),
                 .input_frames = static_cast<long>(samples.size()),
                 .output_frames = static_cast<long>(converted.size()),
                 .src_ratio = static_cast<double>(sampleRate) / rate};
    const int error = src_simple(&job, SRC_SINC_FASTEST, 1);
    expectIntact(error == 0, src_strerror(error));
    converted.resize(job.output_frames_gen);
    return converted;
}

Samples samplesIn(const std::string& bytes) {
    SoundDecoder decoder(bytes);
    if (!limits::soundRates.contains(decoder.rate())) {
        throw ModelError("has a sample rate of " + std::to_string(decoder.rate()) +
                         " Hz, which must be from " + std::to_string(limits::soundRates.min) + " to " +
                         std::to_string(limits::soundRates.max));
    }
    Samples samples = resampled(decoder.mono(), decoder.rate());
    if (samples.empty()) {
        throw ModelError("has no sound in it");
    }
    return samples;
}

} // namespace

bool isSoundFile(const std::filesystem::path& path) {
    return extensionOf(path) == ".wav" || extensionOf(path) == ".ogg";
}

SoundFile loadSound(const std::filesystem::path& file) {
    SoundFile loaded;
    loaded.stamps.note(file);
    try {
        if (!isSoundFile(file)) {
            throw ModelError("is not a .wav or .ogg file");
        }
        const Parsed<std::string> bytes = loadText(file, {}, limits::soundFile);
        if (!bytes.value) {
            const Diagnostic& failure = bytes.diagnostics.back();
            throw ModelError((failure.severity == Severity::Error ? "is too large: " : "") + failure.cause);
        }
        loaded.samples = std::make_shared<const Samples>(samplesIn(*bytes.value));
    } catch (const ModelError& error) {
        loaded.failure = error.what();
    }
    return loaded;
}

} // namespace lanesmith
