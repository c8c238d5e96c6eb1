#pragma once

#include "app/common/row_model.h"
#include "app/sound/speaker.h"

namespace lanesmith {

struct MixerRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(double volume MEMBER volume)
    Q_PROPERTY(bool muted MEMBER muted)

public:
    QString label;
    double volume = 1;
    bool muted = false;
};

/// The game's sound, and a row for each `SoundGroup`, whose volume and mute are kept in the settings.
class Mixer : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game has the mixer")
    Q_PROPERTY(bool audible READ isAudible NOTIFY audibleChanged)

public:
    Mixer();

    /// The audio device is held only between these two.
    void open();
    void close();
    [[nodiscard]] bool isAudible() const { return m_speaker && m_speaker->isAudible(); }

    [[nodiscard]] VoicePool& voices() { return m_voices; }
    Q_INVOKABLE void click() { m_voices.play(Clip::Menu); }

    /// From 0 to 1.
    Q_INVOKABLE void setVolume(int group, double volume);
    Q_INVOKABLE void setMuted(int group, bool muted);
    /// Plays something of the group, to set its volume by.
    Q_INVOKABLE void audition(int group);

signals:
    void audibleChanged();

private:
    void applySettings();

    VoicePool m_voices;
    std::optional<Speaker> m_speaker;
};

} // namespace lanesmith
