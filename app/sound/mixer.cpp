#include "app/sound/mixer.h"

#include <QSettings>

namespace lanesmith {
namespace {

QString groupSetting(int group, const char* what) {
    constexpr std::array<const char*, soundGroupCount> names{"master", "effects", "warnings", "interface"};
    return QString("sound/%1/%2").arg(names.at(group), what);
}

} // namespace

Mixer::Mixer() : RowModel(MixerRow::staticMetaObject) {
    applySettings();
}

void Mixer::open() {
    if (!m_speaker) {
        m_voices.silence();
        m_speaker.emplace(m_voices, [this] { QMetaObject::invokeMethod(this, &Mixer::audibleChanged); });
    }
}

void Mixer::close() {
    m_speaker.reset();
}

void Mixer::setVolume(int group, double volume) {
    QSettings().setValue(groupSetting(group, "volume"), volume);
    applySettings();
}

void Mixer::setMuted(int group, bool muted) {
    QSettings().setValue(groupSetting(group, "muted"), muted);
    applySettings();
}

void Mixer::audition(int group) {
    constexpr std::array<Clip, soundGroupCount> samples{Clip::Pickup, Clip::Pickup, Clip::TrainBell,
                                                        Clip::Menu};
    m_voices.play(samples.at(group));
}

void Mixer::applySettings() {
    const QSettings settings;
    std::vector<MixerRow> rows{{tr("Master")}, {tr("Effects")}, {tr("Warnings")}, {tr("Interface")}};
    for (int group = 0; MixerRow & row : rows) {
        row.volume = qBound(0.0, settings.value(groupSetting(group, "volume"), 0.9).toDouble(), 1.0);
        row.muted = settings.value(groupSetting(group, "muted")).toBool();
        // Squared, half way along the slider sounds about half as loud.
        m_voices.setGain(static_cast<SoundGroup>(group++),
                         row.muted ? 0 : static_cast<float>(row.volume * row.volume));
    }
    setRows(rows);
}

} // namespace lanesmith
