#include "app/inspector/property_editor.h"

#include "app/document/text.h"
#include "app/editor/property_text.h"
#include "core/format/property_json.h"
#include "core/format/snippets.h"
#include "core/model/holders.h"

namespace lanesmith {

PropertyEditor::PropertyEditor(Document& document, Scope scope)
    : RowModel(PropertyRow::staticMetaObject), m_document(document), m_scope(scope) {
    connect(&document, &Document::changed, this, &PropertyEditor::refresh);
}

void PropertyEditor::forEachExtras(auto& chunk, const auto& visit) const {
    if (m_scope == Scope::Chunk) {
        visit(chunk.extras);
        return;
    }
    for (const int lane : m_document.selection().lanes) {
        visit(chunk.lanes[lane].part(m_document.selection().part).extras);
    }
}

void PropertyEditor::refresh() {
    m_distinct.clear();
    forEachExtras(m_document.chunk(),
                  [&](const Extras& extras) { m_distinct.emplace(propertiesIn(extras), extras); });

    const Holder holder = m_scope == Scope::Chunk ? Holder::Chunk : holderOf(m_document.selection().part);
    const Declarations& declarations = m_document.project().settings.declarations;
    const auto isUndeclared = [&](const StatedProperty& each) {
        const Declaration* declaration = findDeclaration(declarations, each.name);
        return declaration == nullptr || !declaration->appliesTo(holder);
    };
    bool allAreObjects = true;
    m_hasUndeclared = false;
    for (const auto& [json, extras] : m_distinct) {
        const auto stated = statedProperties(extras);
        allAreObjects &= stated.has_value();
        m_hasUndeclared |= !stated || std::ranges::any_of(*stated, isUndeclared);
    }

    std::vector<PropertyRow> rows;
    for (const Declaration& declaration : declarations) {
        if (allAreObjects && declaration.appliesTo(holder)) {
            rows.push_back(rowOf(declaration));
        }
    }
    setRows(rows);
    emit changed();
}

PropertyRow PropertyEditor::rowOf(const Declaration& declaration) const {
    PropertyRow row{.name = toQt(declaration.name),
                    .type = static_cast<int>(declaration.type),
                    .help = propertyHelp(declaration),
                    .options = optionTextsOf(declaration)};
    std::set<QString> texts;
    for (const auto& [json, extras] : m_distinct) {
        const std::optional<StatedProperty> stated = statedProperty(extras, declaration.name);
        row.stated |= stated.has_value();
        if (stated && !stated->suits(declaration)) {
            row.problem = tr("The file says %1. %2").arg(toQt(stated->shown), demandOf(declaration));
            texts.emplace();
        } else {
            texts.insert(propertyText(stated ? *stated->value : declaration.byDefault()));
        }
    }
    row.mixed = texts.size() > 1;
    row.words = texts.size() == 1 ? *texts.begin() : QString();
    row.option = static_cast<int>(row.options.indexOf(row.words));
    return row;
}

QString PropertyEditor::json() const {
    return m_distinct.size() == 1 ? toQt(propertiesText(m_distinct.begin()->second)) : QString();
}

QString PropertyEditor::setJson(const QString& json) {
    Chunk edited = m_document.chunk();
    QString refusal;
    forEachExtras(edited, [&](Extras& extras) {
        if (Parsed<Extras> read = withProperties(extras, json.toStdString()); read.value) {
            extras = std::move(*read.value);
        } else {
            refusal = linesOf(read.diagnostics);
        }
    });
    m_document.editChunk(tr("Set Properties"), std::move(edited));
    return refusal;
}

QString PropertyEditor::enter(const QString& name, const QString& text) {
    const Declaration* declaration = declarationOf(name);
    if (declaration == nullptr) {
        return {};
    }
    // Emptying a field leaves it to the default, unless that would be the only way to no text.
    const bool clears = declaration->type == PropertyType::Text
                            ? text.isEmpty() && propertyText(declaration->byDefault()).isEmpty()
                            : text.trimmed().isEmpty();
    const std::optional<PropertyValue> value = clears ? std::nullopt : readTypedProperty(text, *declaration);
    if (!value && !clears) {
        return demandOf(*declaration);
    }
    set(name, value);
    return {};
}

void PropertyEditor::choose(const QString& name, int option) {
    m_document.finishTyping();
    const Declaration* declaration = declarationOf(name);
    if (const auto options = declaration != nullptr ? optionsOf(*declaration) : std::vector<PropertyValue>();
        option >= 0 && option < std::ssize(options)) {
        set(name, options[option]);
    }
}

void PropertyEditor::revert(const QString& name) {
    m_document.finishTyping();
    set(name, std::nullopt);
}

const Declaration* PropertyEditor::declarationOf(const QString& name) const {
    return findDeclaration(m_document.project().settings.declarations, name.toStdString());
}

void PropertyEditor::set(const QString& name, const std::optional<PropertyValue>& value) {
    Chunk edited = m_document.chunk();
    forEachExtras(edited, [&](Extras& extras) { stateProperty(extras, name.toStdString(), value); });
    m_document.editChunk(tr("Set %1").arg(name), std::move(edited));
}

} // namespace lanesmith
