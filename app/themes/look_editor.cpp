#include "app/themes/look_editor.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"

#include <QRegularExpression>

namespace lanesmith {
namespace {

QStringList textsOf(const std::vector<std::string>& values) {
    QStringList texts;
    std::ranges::transform(values, std::back_inserter(texts), toQt);
    return texts;
}

/// A look that says nothing has no line in the file.
void changeLook(Theme& theme, const std::string& key, const std::function<void(Look&)>& change) {
    change(theme.looks[key]);
    if (theme.looks[key] == Look()) {
        theme.looks.erase(key);
    }
}

void putFiles(Look& look, LookEditor::Place place, int variant, const ThemeLibrary::Paths& paths) {
    using enum LookEditor::Place;
    if (place == Head || place == Tail) {
        (place == Head ? look.head : look.tail) = paths.front();
        return;
    }
    std::vector<std::string>& models = look.models;
    auto at = models.end();
    if (place == Models) {
        // The paint of a built-in model would stain one that has its own colours.
        if (std::ranges::all_of(models, builtInModel)) {
            look.colours.clear();
        }
        at = variant >= 0 && variant < std::ssize(models) ? models.erase(models.begin() + variant)
                                                          : models.erase(models.begin(), at);
    }
    models.insert(at, paths.begin(), paths.end());
    models.resize(std::min(models.size(), limits::maxVariants));
}

} // namespace

LookEditor::LookEditor(Document& document, ThemeLibrary& library, const ThemeShelf& shelf)
    : m_document(document), m_library(library), m_shelf(shelf) {
    connect(&library, &ThemeLibrary::changed, this, &LookEditor::changed);
    connect(&document, &Document::opened, this, [this] { open({}); });
}

void LookEditor::open(const QString& key) {
    m_document.finishTyping();
    m_key = key.toStdString();
    emit changed();
}

const Look& LookEditor::look() const {
    static const Look none;
    const auto& looks = m_library.theme().looks;
    return looks.contains(m_key) ? looks.at(m_key) : none;
}

QStringList LookEditor::models() const {
    return textsOf(look().models);
}

QStringList LookEditor::builtInModels() const {
    if (m_key == playerKey || isGroundKey(m_key)) {
        return {};
    }
    QStringList names{"none"};
    for (const auto& [key, builtIn] : builtInTheme().looks) {
        names << textsOf(builtIn.models);
    }
    return names;
}

QString LookEditor::colours() const {
    return textsOf(look().colours).join(", ");
}

bool LookEditor::travels() const {
    const LookUses& uses = m_shelf.loaded().uses;
    return uses.contains(m_key) ? std::ranges::any_of(uses.at(m_key), &LookUse::moves)
                                : typicalUseOf(m_key, uses).moves;
}

void LookEditor::edit(const QString& label, const std::function<void(Look&)>& change) {
    if (!m_key.empty()) {
        m_library.edit(label, [&](Theme& theme) { changeLook(theme, m_key, change); });
    }
}

void LookEditor::take(const QString& key, Place place, const QList<QUrl>& files, int variant) {
    takeInto(m_library.id(), key, place, files, variant);
}

void LookEditor::takeInto(const std::string& theme, const QString& key, Place place, const QList<QUrl>& files,
                          int variant) {
    if (files.empty()) {
        return;
    }
    open(key);
    m_library.editWithFiles(tr("Change Model"), theme, files.mid(0, limits::maxVariants),
                            [key = m_key, place, variant](Theme& edited, const ThemeLibrary::Paths& paths) {
                                putFiles(edited.looks[key], place, variant, paths);
                            });
}

void LookEditor::clear(Place place, int variant) {
    edit(tr("Remove Model"), [&](Look& look) {
        if (place == Place::Head || place == Place::Tail) {
            (place == Place::Head ? look.head : look.tail).clear();
        } else if (variant >= 0 && variant < std::ssize(look.models)) {
            look.models.erase(look.models.begin() + variant);
        }
        if (look.models.empty()) {
            look = {.colours = look.colours, .extras = look.extras};
        }
    });
}

void LookEditor::useBuiltIn(const QString& model) {
    edit(tr("Change Model"), [&](Look& look) {
        look = {.models = {model.toStdString()}, .colours = look.colours, .extras = look.extras};
    });
}

void LookEditor::setFit(int fit) {
    edit(tr("Change Fit"), [&](Look& look) { look.fit = static_cast<Fit>(fit); });
}

void LookEditor::reset() {
    m_document.finishTyping();
    edit(tr("Use the Built-in Look"), [](Look& look) { look = {}; });
}

QString LookEditor::setColours(const QString& text) {
    static const QRegularExpression separators("[,; ]+");
    std::vector<std::string> colours;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        const std::optional<std::string> colour = ThemeLibrary::typedColour(word);
        if (!colour) {
            return ThemeLibrary::colourRefusal();
        }
        colours.push_back(*colour);
    }
    if (colours.size() > limits::maxVariants) {
        return tr("A look has at most %1 colours.").arg(limits::maxVariants);
    }
    edit(tr("Change Colour"), [&](Look& look) { look.colours = colours; });
    return {};
}

template <typename Number>
QString LookEditor::setNumber(const QString& label, Number Look::* member, const QString& text, Unit unit,
                              Range limits) {
    const TypedValue typed = readTyped(text, unit, limits);
    if (typed.value) {
        edit(label, [&](Look& look) { look.*member = static_cast<Number>(*typed.value); });
    }
    return typed.refusal;
}

QString LookEditor::setScale(const QString& text) {
    return setNumber(tr("Scale Model"), &Look::scale, text, Unit::Fraction, limits::lookScale);
}

QString LookEditor::setTurn(const QString& text) {
    return setNumber(tr("Turn Model"), &Look::turn, QString(text).remove(u'°'), Unit::Count,
                     limits::lookTurn);
}

QString LookEditor::setLift(const QString& text) {
    return setNumber(tr("Lift Model"), &Look::lift, text, Unit::Tiles, limits::lookLift);
}

} // namespace lanesmith
