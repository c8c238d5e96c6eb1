#include "app/scenarios/property_prose.h"

#include "app/document/text.h"
#include "app/editor/property_text.h"
#include "core/edit/ids.h"
#include "core/edit/property_edits.h"
#include "core/format/property_json.h"

#include <QCoreApplication>

namespace lanesmith {
namespace {

using SetValue = std::function<void(const std::optional<PropertyValue>&)>;

/// `stated` is its text if there is a value. Without one it shows `usual`, to which it can be put back.
Phrase valuePhrase(const QString& label, const Declaration& declaration, const std::optional<QString>& stated,
                   const PropertyValue& usual, const SetValue& set) {
    const QString byDefault = propertyText(usual);
    if (const std::vector<PropertyValue> options = optionsOf(declaration); !options.empty()) {
        return {.kind = Phrase::Kind::Choice,
                .label = label,
                .text = stated.value_or(byDefault),
                .options = optionTextsOf(declaration) << QObject::tr("Default (%1)").arg(byDefault),
                .choose = [options, set](int index) {
                    set(index < std::ssize(options) ? std::optional(options[index]) : std::nullopt);
                }};
    }
    return {.kind = Phrase::Kind::Entry,
            .label = label,
            .text = stated.value_or(QString()),
            .placeholder = byDefault.isEmpty() ? QObject::tr("no text") : byDefault,
            .enter = [declaration, set](const QString& typed) {
                const auto value = typed.isEmpty() ? std::nullopt : readTypedProperty(typed, declaration);
                if (!value && !typed.isEmpty()) {
                    return demandOf(declaration);
                }
                set(value);
                return QString();
            }};
}

class DeclarationWriter {
    Q_DECLARE_TR_FUNCTIONS(DeclarationWriter)

public:
    DeclarationWriter(Prose& prose, Patch& draft, const Project& project)
        : m_prose(prose), m_draft(draft), m_project(project),
          m_settings(draft.settings.emplace(project.settings)) {}

    void write() const {
        Declarations& all = m_settings.declarations;
        Sentence& heading = m_prose.heading(tr("Declared"), additions());
        if (std::optional<Phrase> adoptions = keysInUse()) {
            heading.phrases.push_back(std::move(*adoptions));
        }
        if (all.empty()) {
            m_prose.hint(tr("Such as the music of a chunk, the surface of a lane, or what an item heals."));
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            Declaration& declaration = all[index];
            Sentence& sentence = m_prose.main(tr("%1 is %2 on"), {name(declaration), type(declaration)});
            addHolders(sentence.phrases, declaration.on);
            const int count = valuesNamed(m_project, declaration, declaration.name);
            sentence.movableIn(all, index).note = count == 1 ? tr("1 value") : tr("%1 values").arg(count);
            writeLimits(declaration);
            m_prose.detail(tr("By default %1 with the tip %2"),
                           {byDefault(declaration), phrases::text(tr("Tip"), declaration.help, tr("none"))});
        }
        describeOwnProperties(m_prose, tr("This project"), Holder::Project, m_settings.extras,
                              m_project.settings.declarations);
    }

private:
    static QStringList typeTexts() {
        return {tr("a number"), tr("text"), tr("a flag"), tr("a choice"), tr("a colour")};
    }

    static QStringList holderTexts() {
        return {tr("the project"), tr("scenarios"),       tr("chunks"), tr("lanes"),
                tr("layers"),      tr("pattern objects"), tr("things"), tr("spawn points"),
                tr("items"),       tr("props"),           tr("stages")};
    }

    static QString nameRefusal(const std::string& name, bool isTaken) {
        if (name.empty() || isTaken) {
            return tr("It needs a name that no other has.");
        }
        return name.size() > limits::maxNameBytes
                   ? tr("It can have at most %1 bytes.").arg(limits::maxNameBytes)
                   : QString();
    }

    /// A default gives way to new limits, but limits that nothing meets are refused.
    static QString settle(Declaration& declaration, Declaration changed) {
        if (changed.statedDefault && !changed.takes(*changed.statedDefault)) {
            changed.statedDefault.reset();
        }
        if (const std::optional<std::string> fault = changed.fault()) {
            return asSentence(*fault);
        }
        declaration = std::move(changed);
        return {};
    }

    [[nodiscard]] Phrase additions() const {
        Declarations& all = m_settings.declarations;
        const std::string name = freeId(
            "property", [&](const std::string& each) { return findDeclaration(all, each) != nullptr; });
        phrases::MenuItems items;
        for (int type = 0; const QString& text : typeTexts()) {
            items.emplace_back(capitalised(text), [&all, &project = m_project, name,
                                                   type = static_cast<PropertyType>(type++)] {
                appending(all, withType({.name = name, .on = {Holder::Lane}}, type, project),
                          limits::maxDefinitions)();
            });
        }
        return phrases::menu(tr("Declare"), std::move(items));
    }

    [[nodiscard]] std::optional<Phrase> keysInUse() const {
        phrases::MenuItems items;
        for (const Declaration& likely : likelyDeclarations(m_project)) {
            items.emplace_back(toQt(likely.name),
                               appending(m_settings.declarations, likely, limits::maxDefinitions));
        }
        return items.empty() ? std::nullopt
                             : std::optional(phrases::menu(tr("Declare a key in use"), std::move(items)));
    }

    [[nodiscard]] Phrase name(Declaration& declaration) const {
        Phrase phrase = phrases::text(tr("Property"), declaration.name)
                            .withHelp(tr("Its key in the JSON. The values follow a new name."));
        phrase.enter = [&draft = m_draft, &project = m_project, declaration](const QString& typed) {
            const std::string to = typed.toStdString();
            if (to == declaration.name) {
                return QString();
            }
            QString refusal = nameRefusal(to, findDeclaration(project.settings.declarations, to) != nullptr);
            if (refusal.isEmpty() && valuesNamed(project, declaration, to) > 0) {
                refusal = tr("That key is in use, and its values would be overwritten. Declare it instead.");
            }
            if (refusal.isEmpty()) {
                draft = renameDeclaration(project, declaration.name, to);
            }
            return refusal;
        };
        return phrase;
    }

    [[nodiscard]] Phrase type(Declaration& declaration) const {
        return phrases::choice(tr("Type"), typeTexts(), static_cast<int>(declaration.type),
                               [&declaration, &project = m_project](int index) {
                                   declaration =
                                       withType(declaration, static_cast<PropertyType>(index), project);
                               })
            .withHelp(tr("Values of another type are kept, and listed under Problems."));
    }

    static void addHolders(std::vector<Phrase>& words, std::vector<Holder>& on) {
        const QStringList texts = holderTexts();
        std::vector<Holder> others;
        QStringList otherTexts;
        phrases::MenuItems additions;
        for (int index = 0; index < texts.size(); ++index) {
            if (const auto holder = static_cast<Holder>(index); std::ranges::count(on, holder) == 0) {
                others.push_back(holder);
                otherTexts << texts[index];
                additions.emplace_back(texts[index], appending(on, holder, holderNames.size()));
            }
        }
        for (std::size_t index = 0; index < on.size(); ++index) {
            const QString& text = texts[static_cast<int>(on[index])];
            words.push_back(
                {.kind = Phrase::Kind::Choice,
                 .label = tr("Applies to"),
                 .text = text,
                 .options = on.size() > 1 ? otherTexts + QStringList(tr("Not on %1").arg(text)) : otherTexts,
                 .choose = [&on, index, others](int option) {
                     if (option < std::ssize(others)) {
                         on[index] = others[option];
                     } else {
                         on.erase(on.begin() + static_cast<std::ptrdiff_t>(index));
                     }
                 }});
        }
        if (!additions.empty()) {
            words.push_back(phrases::menu(tr("Also on"), std::move(additions)));
        }
    }

    static Phrase bound(const QString& label, Declaration& declaration,
                        std::optional<double> Declaration::* end) {
        return {.kind = Phrase::Kind::Entry,
                .label = label,
                .text = declaration.*end ? propertyText(*(declaration.*end)) : QString(),
                .placeholder = tr("any"),
                .enter = [&declaration, end](const QString& typed) {
                    Declaration changed = declaration;
                    changed.*end = readTypedNumber(typed);
                    return changed.*end || typed.isEmpty() ? settle(declaration, std::move(changed))
                                                           : tr("Type a number, or nothing.");
                }};
    }

    static Phrase wholeness(Declaration& declaration) {
        return phrases::choice(tr("Steps"), {tr("with decimals"), tr("whole only")},
                               static_cast<int>(declaration.whole), [&declaration](int index) {
                                   Declaration changed = declaration;
                                   changed.whole = index == 1;
                                   // Widened to whole bounds, it is sure to take some number.
                                   if (changed.whole && changed.min && changed.max) {
                                       changed.min = std::floor(*changed.min);
                                       changed.max = std::ceil(*changed.max);
                                   }
                                   std::ignore = settle(declaration, std::move(changed));
                               });
    }

    [[nodiscard]] Phrase option(Declaration& declaration, std::string& text) const {
        Phrase phrase = phrases::text(tr("Option"), text)
                            .withHelp(tr("The values follow a new name. Empty it to remove the option."));
        phrase.enter = [&draft = m_draft, &project = m_project, &declaration,
                        from = text](const QString& typed) {
            const std::string to = typed.toStdString();
            if (to.empty()) {
                Declaration changed = declaration;
                std::erase(changed.options, from);
                return settle(declaration, std::move(changed));
            }
            QString refusal = nameRefusal(to, to != from && std::ranges::count(declaration.options, to) > 0);
            if (refusal.isEmpty()) {
                draft = renameOption(project, declaration.name, from, to);
            }
            return refusal;
        };
        return phrase;
    }

    void writeLimits(Declaration& declaration) const {
        if (declaration.type == PropertyType::Number) {
            m_prose.detail(tr("From %1 to %2 %3"),
                           {bound(tr("Least"), declaration, &Declaration::min),
                            bound(tr("Most"), declaration, &Declaration::max), wholeness(declaration)});
        } else if (declaration.type == PropertyType::Choice) {
            std::vector<std::string>& options = declaration.options;
            std::vector<Phrase>& words = m_prose.detail(tr("One of")).phrases;
            for (std::string& text : options) {
                words.push_back(option(declaration, text));
            }
            const std::string fresh = freeId(
                "option", [&](const std::string& each) { return std::ranges::count(options, each) > 0; });
            words.push_back(
                phrases::action(tr("Add option"), appending(options, fresh, limits::maxDefinitions)));
        }
    }

    static Phrase byDefault(Declaration& declaration) {
        Declaration plain = declaration;
        plain.statedDefault.reset();
        Phrase phrase =
            valuePhrase(tr("Default"), declaration,
                        declaration.statedDefault ? std::optional(propertyText(*declaration.statedDefault))
                                                  : std::nullopt,
                        plain.byDefault(), [&declaration](const std::optional<PropertyValue>& value) {
                            declaration.statedDefault = value;
                        });
        // A default has no default of its own to offer.
        phrase.options = optionTextsOf(declaration);
        return phrase;
    }

    Prose& m_prose;
    Patch& m_draft;
    const Project& m_project;
    ProjectSettings& m_settings;
};

} // namespace

void describeProperties(Prose& prose, Holder holder, Extras& extras, const Declarations& declarations) {
    for (const Declaration& declaration : declarations) {
        if (!declaration.appliesTo(holder) || !statedProperties(extras)) {
            continue;
        }
        const std::optional<StatedProperty> stated = statedProperty(extras, declaration.name);
        const bool suits = !stated || stated->suits(declaration);
        const QString name = toQt(declaration.name);
        const Phrase value =
            valuePhrase(name, declaration,
                        stated ? std::optional(suits ? propertyText(*stated->value) : toQt(stated->shown))
                               : std::nullopt,
                        declaration.byDefault(),
                        [&extras, key = declaration.name](const std::optional<PropertyValue>& typed) {
                            stateProperty(extras, key, typed);
                        })
                .withHelp(propertyHelp(declaration));
        prose.aside("%1 %2", {{.text = name}, value}).error = suits ? QString() : demandOf(declaration);
    }
}

void describeOwnProperties(Prose& prose, const QString& title, Holder holder, Extras& extras,
                           const Declarations& declarations) {
    if (anyAppliesTo(declarations, holder)) {
        prose.heading(title);
        describeProperties(prose, holder, extras, declarations);
    }
}

void describeDeclarations(Prose& prose, Patch& draft, const Project& project) {
    DeclarationWriter(prose, draft, project).write();
}

} // namespace lanesmith
