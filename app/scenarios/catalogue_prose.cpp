#include "app/scenarios/catalogue_prose.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "app/editor/value_text.h"
#include "app/playfield/built_in_theme.h"
#include "app/scenarios/property_prose.h"
#include "core/edit/catalogue_edits.h"
#include "core/edit/lane_edits.h"

#include <QCoreApplication>

namespace lanesmith {
namespace {

class CatalogueWriter {
    Q_DECLARE_TR_FUNCTIONS(CatalogueWriter)

public:
    CatalogueWriter(Prose& prose, Patch& draft, const Project& project)
        : m_prose(prose), m_draft(draft), m_project(project),
          m_catalogue(draft.settings.emplace(project.settings).catalogue) {}

    void writeTypes() const {
        m_prose.heading(tr("Lane types"));
        if (m_catalogue.laneTypes.empty()) {
            m_prose.hint(tr(
                "Make a lane as you want it, and choose Save as Lane Type from the menu beside its kind."));
        }
        for (std::size_t index = 0; index < m_catalogue.laneTypes.size(); ++index) {
            LaneType& type = m_catalogue.laneTypes[index];
            m_prose
                .main(tr("%1 is a %2"),
                      {name(type.id, m_project.settings.catalogue.laneTypes, renameLaneType),
                       {.text = lookOf(type.lane.kind()).label.toLower()}})
                .movableIn(m_catalogue.laneTypes, index)
                .note = usageText(lanesOfType(m_project, type.id));
            writeFigures(type.lane, {});
            for (int layer = 1; layer < type.lane.layerCount(); ++layer) {
                const QString label = lookOf(type.lane, m_catalogue, layer).label;
                writeFigures(type.lane.layer(layer),
                             tr("%1 (%2):").arg(label, roleText(type.lane.layer(layer))));
            }
        }
    }

    void writeThings() const {
        phrases::MenuItems undefined;
        for (const std::string& id : thingsIn(m_project)) {
            if (findById(m_catalogue.things, id) == nullptr) {
                undefined.emplace_back(toQt(id),
                                       appending(m_catalogue.things, Thing{id}, limits::maxDefinitions));
            }
        }
        m_prose.heading(tr("Things"), undefined.empty() ? std::nullopt
                                                        : std::optional(phrases::menu(tr("Give a look to"),
                                                                                      std::move(undefined))));
        if (m_catalogue.things.empty()) {
            m_prose.hint(tr("Name a lane’s objects to give them a look here, or save a layer as a thing to "
                            "put it on any lane."));
        }
        QStringList models;
        for (const BuiltInModel& model : thingModels()) {
            models << toQt(model.name);
        }
        for (std::size_t index = 0; index < m_catalogue.things.size(); ++index) {
            Thing& thing = m_catalogue.things[index];
            const QString usual = models.contains(toQt(thing.id)) ? tr("its name") : tr("its kind");
            m_prose
                .main(tr("%1 looks like %2 in %3"),
                      {name(thing.id, m_project.settings.catalogue.things, renameThing),
                       phrases::reference(tr("Model"), thing.model, models, usual), colour(thing.colour)})
                .movableIn(m_catalogue.things, index)
                .note = usageText(lanesWithThing(m_project, thing.id));
            if (thing.layer) {
                writeFigures(*thing.layer, tr("It %1:").arg(roleText(*thing.layer)));
            }
            if (!thing.layer || thing.layer->preset->role == Role::Kills) {
                m_prose.detail(tr("A death says %1"),
                               {shortText(tr("Death"), thing.death, tr("what is usual"))});
            }
            describeProperties(m_prose, Holder::Thing, thing.extras, m_project.settings.declarations);
        }
    }

private:
    static QString usageText(int lanes) { return lanes == 1 ? tr("1 lane") : tr("%1 lanes").arg(lanes); }

    static QString roleText(const Layer& layer) {
        if (layer.preset->motion == Motion::Rides) {
            return tr("rides and kills");
        }
        return layer.preset->role == Role::Kills ? tr("kills") : tr("blocks");
    }

    static QString tooLong(const std::string& text) {
        return text.size() > limits::maxNameBytes
                   ? tr("It can have at most %1 bytes.").arg(limits::maxNameBytes)
                   : QString();
    }

    static Phrase checkedText(Phrase phrase, QString (*refusalOf)(const std::string&)) {
        phrase.enter = [enter = phrase.enter, refusalOf](const QString& typed) {
            const QString refusal = refusalOf(typed.toStdString());
            return refusal.isEmpty() ? enter(typed) : refusal;
        };
        return phrase;
    }

    static Phrase shortText(const QString& label, std::string& value, const QString& placeholder) {
        return checkedText(phrases::text(label, value, placeholder), tooLong);
    }

    static Phrase colour(std::string& value) {
        Phrase phrase = phrases::text(tr("Colour"), value, tr("its own colour"))
                            .withHelp(tr("Such as #3fa060, or teal."));
        phrase.enter = [&value](const QString& typed) {
            if (!typed.isEmpty() && !QColor::isValidColorName(typed)) {
                return tr("Type a colour such as #3fa060, or teal.");
            }
            value = typed.isEmpty() ? "" : QColor::fromString(typed).name().toStdString();
            return QString();
        };
        return phrase;
    }

    template <typename List>
    [[nodiscard]] Phrase name(std::string& id, const List& others, decltype(&renameThing) rename) const {
        Phrase phrase = phrases::text(tr("Name"), id).withHelp(tr("Whatever uses it follows a new name."));
        phrase.enter = [&draft = m_draft, &project = m_project, &others, rename,
                        from = id](const QString& typed) {
            const std::string to = typed.simplified().toStdString();
            if (to.empty() || (to != from && findById(others, to) != nullptr)) {
                return tr("It needs a name that no other has.");
            }
            draft = rename(project, from, to);
            return QString();
        };
        return checkedText(std::move(phrase), tooLong);
    }

    /// The numbers that the layer states. The others are set on a lane, and applied from there.
    void writeFigures(Layer& layer, const QString& lead) const {
        std::vector<Phrase> words;
        for (const FieldSpec& spec : fieldsOf(layer)) {
            if (Setting& setting = layer.settings[spec.field];
                setting.hasNumbers() && spec.unit != Unit::Direction) {
                words.push_back({.text = toQt(spec.label).toLower()});
                words.push_back(
                    phrases::range(toQt(spec.label), setting.range, spec.limits, spec.unit,
                                   [&setting](std::optional<Range> typed) {
                                       setting = {typed->min == typed->max ? Setting::Mode::Fixed
                                                                           : Setting::Mode::Ranged,
                                                  *typed};
                                   })
                        .withHelp(
                            toQt(spec.help) + ' ' +
                            (spec.unit == Unit::Count ? QString() : tr("In %1.").arg(unitText(spec.unit)))));
            }
        }
        if (!lead.isEmpty()) {
            words.insert(words.begin(), {.text = words.empty() ? lead.chopped(1) : lead});
        }
        if (!words.empty()) {
            m_prose.detail({}).phrases = std::move(words);
        }
    }

    Prose& m_prose;
    Patch& m_draft;
    const Project& m_project;
    Catalogue& m_catalogue;
};

} // namespace

void describeCatalogue(Prose& prose, Patch& draft, const Project& project) {
    const CatalogueWriter writer(prose, draft, project);
    writer.writeTypes();
    writer.writeThings();
}

} // namespace lanesmith
