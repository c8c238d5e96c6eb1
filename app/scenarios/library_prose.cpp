#include "app/scenarios/library_prose.h"

#include "app/scenarios/property_prose.h"
#include "core/edit/ids.h"
#include "core/edit/project_edits.h"
#include "core/world/objects.h"

#include <QCoreApplication>

namespace lanesmith {
namespace {

class LibraryWriter {
    Q_DECLARE_TR_FUNCTIONS(LibraryWriter)

public:
    LibraryWriter(Prose& prose, Patch& draft, const Project& project)
        : m_prose(prose), m_draft(draft), m_project(project),
          m_settings(draft.settings.emplace(project.settings)) {}

    void writeTables() const {
        std::vector<ItemTable>& tables = m_settings.itemTables;
        const std::string id =
            freeId("items", [&](const std::string& each) { return m_settings.findTable(each) != nullptr; });
        m_prose.heading(tr("Item tables"),
                        phrases::action(tr("Add table"), appending(tables, {id, {{std::string(coinItem)}}},
                                                                   limits::maxListed)));
        if (tables.empty()) {
            m_prose.hint(tr("A spawn point or a scatter rule draws one pickup from a table, by weight."));
        }
        for (std::size_t index = 0; index < tables.size(); ++index) {
            m_prose
                .main(tr("Table %1 %2"),
                      {tableId(tables[index]),
                       phrases::action(tr("Add item"),
                                       appending(tables[index].items, {"gem"}, limits::maxListed))})
                .removableFrom(tables, index);
            writeItems(tables[index].items);
        }
    }

    void writeCombinations() const {
        std::vector<PropCombination>& all = m_settings.propCombinations;
        m_prose.heading(tr("Prop combinations"),
                        phrases::action(tr("Add combination"),
                                        appending(all, {.props = {{"crate"}}}, limits::maxListed)));
        if (all.empty()) {
            m_prose.hint(tr("A prop slot shows one of the combinations that fit its size."));
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            PropCombination& combination = all[index];
            m_prose
                .main(tr("%1 weight %2 %3"),
                      {combinationName(index), weight(combination.weight),
                       phrases::action(tr("Add prop"),
                                       appending(combination.props, {"crate"}, limits::maxWidth))})
                .removableFrom(all, index);
            for (std::size_t nth = 0; nth < combination.props.size(); ++nth) {
                Prop& prop = combination.props[nth];
                m_prose
                    .detail(tr("%1 size %2 variant %3"),
                            {modelName(tr("Prop"), prop.name),
                             phrases::number(tr("Size"), prop.size, {1, limits::maxWidth}),
                             variant(prop.variant)})
                    .movableIn(combination.props, nth);
                describeProperties(m_prose, Holder::Prop, prop.extras, m_project.settings.declarations);
            }
        }
    }

private:
    static Phrase weight(int& value) { return phrases::number(tr("Weight"), value, {0, limits::maxWeight}); }
    static Phrase variant(int& value) { return phrases::number(tr("Variant"), value, {0, variantCount - 1}); }

    static Phrase itemName(std::string& name) {
        Phrase phrase = phrases::text(tr("Item"), name)
                            .withHelp(tr("“coin”, “checkpoint”, or any name that your game knows."));
        // As a file would be read.
        phrase.enter = [enter = phrase.enter](const QString& typed) {
            const QString lower = typed.toLower();
            return enter(lower == toQt(coinItem) || lower == toQt(checkpointItem) ? lower : typed);
        };
        return phrase;
    }

    void writeItems(std::vector<Item>& items) const {
        constexpr int wide = 12;
        constexpr int narrow = 6;
        const auto caption = [](const QString& words, int letters) {
            return Phrase{.text = words, .letters = letters};
        };
        m_prose.captions({caption(tr("item"), wide), caption(tr("worth"), narrow),
                          caption(tr("variant"), narrow), caption(tr("weight"), narrow)});
        std::int64_t total = 0;
        for (const Item& item : items) {
            total += item.weight;
        }
        for (std::size_t index = 0; index < items.size(); ++index) {
            Item& item = items[index];
            m_prose
                .detail("%1 %2 %3 %4",
                        {itemName(item.name).inColumn(wide),
                         phrases::number(tr("Worth"), item.value, {0, limits::maxItemValue}).inColumn(narrow),
                         variant(item.variant).inColumn(narrow), weight(item.weight).inColumn(narrow)})
                .removableFrom(items, index)
                .note = items.size() > 1 ? shareText(item.weight, total) : QString();
            describeProperties(m_prose, Holder::Item, item.extras, m_project.settings.declarations);
        }
    }

    [[nodiscard]] Phrase tableId(ItemTable& table) const {
        Phrase phrase = phrases::text(tr("Table name"), table.id)
                            .withHelp(tr("Whatever uses the table follows a new name."));
        phrase.enter = [&draft = m_draft, &project = m_project, from = table.id](const QString& typed) {
            const std::string to = typed.toStdString();
            if (to.empty() || (to != from && project.settings.findTable(to) != nullptr)) {
                return tr("It needs a name that no other table has.");
            }
            draft = renameItemTable(project, from, to);
            return QString();
        };
        return phrase;
    }

    [[nodiscard]] Phrase combinationName(std::size_t index) const {
        Phrase phrase =
            phrases::text(tr("Combination"), m_settings.propCombinations[index].name, tr("Unnamed"));
        phrase.enter = [&draft = m_draft, &project = m_project, index](const QString& typed) {
            draft = renamePropCombination(project, index, typed.toStdString());
            return QString();
        };
        return phrase;
    }

    Prose& m_prose;
    Patch& m_draft;
    const Project& m_project;
    ProjectSettings& m_settings;
};

} // namespace

QStringList itemTableIds(const ProjectSettings& settings) {
    QStringList ids;
    for (const ItemTable& table : settings.itemTables) {
        ids << toQt(table.id);
    }
    return ids;
}

Phrase modelName(const QString& label, std::string& name) {
    return phrases::text(label, name)
        .withHelp(QObject::tr("Any name that your game knows. The preview has models for some, such as "
                              "bench, bush, fence, flower and lamp."));
}

void describeSpawnLibrary(Prose& prose, Patch& draft, const Project& project) {
    const LibraryWriter writer(prose, draft, project);
    writer.writeTables();
    writer.writeCombinations();
}

} // namespace lanesmith
