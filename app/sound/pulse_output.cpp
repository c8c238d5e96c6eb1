#include "app/sound/audio_output.h"

#ifdef LANESMITH_SOUND_PULSE

#include <pulse/pulseaudio.h>

#include <memory>

namespace lanesmith {

void playOnDefaultDevice(VoicePool& voices, const std::stop_token& stop,
                         const std::function<void()>& opened) {
    const std::unique_ptr<pa_mainloop, void (*)(pa_mainloop*)> loop(pa_mainloop_new(), pa_mainloop_free);
    const std::unique_ptr<pa_context, void (*)(pa_context*)> server(
        pa_context_new(pa_mainloop_get_api(loop.get()), "Lanesmith"), [](pa_context* context) {
            pa_context_disconnect(context);
            pa_context_unref(context);
        });
    if (!server || pa_context_connect(server.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0) {
        return;
    }
    // The wait is short, so that a server that hangs cannot hold up leaving the game.
    const auto hearFromServer = [&] {
        constexpr int longestWaitUs = 20'000;
        return !stop.stop_requested() && pa_mainloop_prepare(loop.get(), longestWaitUs) >= 0 &&
               pa_mainloop_poll(loop.get()) >= 0 && pa_mainloop_dispatch(loop.get()) >= 0 &&
               PA_CONTEXT_IS_GOOD(pa_context_get_state(server.get())) != 0;
    };
    while (pa_context_get_state(server.get()) != PA_CONTEXT_READY) {
        if (!hearFromServer()) {
            return;
        }
    }

    std::array<std::int16_t, sampleRate / 20> buffer{};
    constexpr pa_sample_spec format{PA_SAMPLE_S16NE, sampleRate, 1};
    constexpr std::uint32_t usual = ~0U;
    constexpr pa_buffer_attr latency{usual, sizeof buffer, usual, usual, usual};
    const std::unique_ptr<pa_stream, void (*)(pa_stream*)> stream(
        pa_stream_new(server.get(), "Game", &format, nullptr), pa_stream_unref);
    // With no device named, the server moves the stream whenever the default changes.
    if (!stream || pa_stream_connect_playback(stream.get(), nullptr, &latency, PA_STREAM_ADJUST_LATENCY,
                                              nullptr, nullptr) < 0) {
        return;
    }
    const auto isIn = [&](pa_stream_state_t state) {
        return hearFromServer() && pa_stream_get_state(stream.get()) == state;
    };
    while (isIn(PA_STREAM_CREATING)) {
    }
    if (isIn(PA_STREAM_READY)) {
        opened();
    }
    while (isIn(PA_STREAM_READY)) {
        for (std::size_t wanted = pa_stream_writable_size(stream.get()) / sizeof(std::int16_t); wanted > 0;) {
            const auto samples = std::span(buffer).first(std::min(wanted, buffer.size()));
            voices.mix(samples);
            pa_stream_write(stream.get(), samples.data(), samples.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
            wanted -= samples.size();
        }
    }
}

} // namespace lanesmith

#endif
