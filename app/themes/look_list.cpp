#include "app/themes/look_list.h"

#include "app/document/text.h"

#include <QColor>

#include <ranges>

namespace lanesmith {

LookList::LookList(const Document& document, const ThemeLibrary& library, const ThemeShelf& shelf)
    : RowModel(LookRow::staticMetaObject), m_document(document), m_library(library), m_shelf(shelf) {
    connect(&library, &ThemeLibrary::changed, this, &LookList::list);
}

QString LookList::labelOf(std::string_view key) {
    const QString words = toQt(key).replace('_', ' ');
    return capitalised(words);
}

LookRow LookList::describe(const std::string& key) const {
    const LoadedTheme& theme = themeOrBuiltIn(m_shelf.loaded().themes.get(), m_library.id());
    const Appearance appearance =
        key == playerKey || isGroundKey(key)
            ? theme.appearanceOf(key)
            : theme.appearanceOf(typicalUseOf(key, m_shelf.loaded().uses).objectOf(key),
                                 m_document.catalogue());
    LookRow row{.key = toQt(key),
                .label = labelOf(key),
                .paint = appearance.file != nullptr ? QString() : QColor(appearance.paint).name(),
                .problem = m_library.problemsAt(joinPlaces("looks", key))};
    if (const auto own = m_library.theme().looks.find(key); own != m_library.theme().looks.end()) {
        const Look& look = own->second;
        const std::vector<std::string>& variants = look.models.empty() ? look.colours : look.models;
        row.summary = variants.empty() ? QString() : toQt(variants.front()).section('/', -1);
        row.summary += variants.size() > 1 ? QString(" +%1").arg(variants.size() - 1) : QString();
    }
    return row;
}

void LookList::list() {
    const LookUses& uses = m_shelf.loaded().uses;
    std::vector<LookRow> rows;
    std::set<std::string, std::less<>> listed;
    const auto addGroup = [&](QString heading, auto&& keys) {
        for (const std::string_view key : keys) {
            if (const auto [own, isNew] = listed.emplace(key); isNew) {
                rows.emplace_back(describe(*own)).heading = std::exchange(heading, {});
            }
        }
    };
    std::set<std::string_view> things;
    std::set<std::string_view> spawns{coinItem, "wild_flowers"};
    for (const auto& [key, sorts] : uses) {
        (isSpawn(sorts.begin()->kind) ? spawns : things).insert(key);
    }
    std::vector<std::string_view> kinds;
    std::ranges::transform(objectModels(), std::back_inserter(kinds), &BuiltInModel::name);

    addGroup({}, std::array{playerKey});
    addGroup(tr("Ground"), laneKindNames);
    addGroup(tr("Objects"), kinds);
    addGroup(tr("Things"), things);
    addGroup(tr("Pickups and props"), spawns);
    addGroup(tr("Others"), std::views::keys(m_library.theme().looks));
    setRows(rows);
}

} // namespace lanesmith
