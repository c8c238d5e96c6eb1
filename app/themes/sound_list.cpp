#include "app/themes/sound_list.h"

#include "app/document/text.h"
#include "app/themes/look_list.h"

namespace lanesmith {

SoundList::SoundList(ThemeLibrary& library) : RowModel(SoundRow::staticMetaObject), m_library(library) {
    connect(&library, &ThemeLibrary::changed, this, &SoundList::list);
}

void SoundList::take(int row, const QList<QUrl>& files) {
    if (!files.empty()) {
        m_library.editWithFiles(
            tr("Change Sound"), m_library.id(), files.first(1),
            [event = std::string(soundNames.at(row))](Theme& theme, const ThemeLibrary::Paths& paths) {
                theme.sounds[event] = paths.front();
            });
    }
}

void SoundList::clear(int row) {
    m_library.edit(tr("Use the Built-in Sound"),
                   [&](Theme& theme) { theme.sounds.erase(std::string(soundNames.at(row))); });
}

void SoundList::list() {
    const auto& sounds = m_library.theme().sounds;
    std::vector<SoundRow> rows;
    for (const std::string_view event : soundNames) {
        const auto own = sounds.find(event);
        rows.push_back({LookList::labelOf(event), own == sounds.end() ? QString() : toQt(own->second),
                        m_library.problemsAt(joinPlaces("sounds", event))});
    }
    setRows(rows);
}

} // namespace lanesmith
