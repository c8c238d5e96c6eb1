#pragma once

#include "app/sound/audio_output.h"

#include <QThread>

#include <atomic>

namespace lanesmith {

/// Plays a pool's mix for as long as it lives, and tries again whenever the device is lost or not there. It
/// has a thread of its own, so that a slow frame does not make the sound stutter.
class Speaker : public QThread {
public:
    using Output = std::function<decltype(playOnDefaultDevice)>;

    /// `audibleChanged` is called on the speaker's thread.
    Speaker(VoicePool& voices, std::function<void()> audibleChanged, Output output = playOnDefaultDevice);
    ~Speaker() override;

    [[nodiscard]] bool isAudible() const { return m_audible; }

protected:
    void run() override;

private:
    void setAudible(bool audible);

    VoicePool& m_voices;
    std::function<void()> m_audibleChanged;
    Output m_output;
    std::stop_source m_stop;
    std::atomic<bool> m_audible = false;
};

} // namespace lanesmith
