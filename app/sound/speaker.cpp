#include "app/sound/speaker.h"

#include <condition_variable>

namespace lanesmith {

Speaker::Speaker(VoicePool& voices, std::function<void()> audibleChanged, Output output)
    : m_voices(voices), m_audibleChanged(std::move(audibleChanged)), m_output(std::move(output)) {
    start();
}

Speaker::~Speaker() {
    m_stop.request_stop();
    wait();
}

void Speaker::run() {
    constexpr std::chrono::milliseconds betweenTries(500);
    const std::stop_token stop = m_stop.get_token();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
        m_output(m_voices, stop, [this] {
            // What was started meanwhile would all sound at once, and late.
            m_voices.silence();
            setAudible(true);
        });
        setAudible(false);
        std::condition_variable_any().wait_for(lock, stop, betweenTries, [] { return false; });
    }
}

void Speaker::setAudible(bool audible) {
    if (m_audible.exchange(audible) != audible) {
        m_audibleChanged();
    }
}

} // namespace lanesmith
