#include "app/suggest/brief_form.h"

#include "app/document/text.h"
#include "app/editor/lane_look.h"
#include "app/editor/value_text.h"
#include "app/library/typed_tags.h"
#include "core/analysis/wording.h"
#include "core/edit/project_edits.h"
#include "core/suggest/ingredients.h"

namespace lanesmith {
namespace {

template <typename T>
void toggleIn(std::set<T>& set, const T& value, std::size_t least = 0) {
    if (!set.insert(value).second && set.size() > least) {
        set.erase(value);
    }
}

/// Those that the search would change.
std::vector<LaneField> lockableFields(const Chunk& chunk, int lane) {
    std::vector<LaneField> fields;
    for (int layer = 0; layer < chunk.lanes[lane].layerCount(); ++layer) {
        const Layer& part = chunk.lanes[lane].layer(layer);
        std::vector<Field> wanted = tunableFields(part);
        wanted.insert(wanted.end(), {Field::Direction, Field::Cycle, Field::Length});
        for (const FieldSpec& spec : fieldsOf(part)) {
            if (std::ranges::count(wanted, spec.field) > 0) {
                fields.push_back({lane, spec.field, {layer}});
            }
        }
    }
    return fields;
}

} // namespace

BriefForm::BriefForm(const Document& document) : RowModel(LockRow::staticMetaObject), m_document(document) {}

void BriefForm::show(Brief brief) {
    m_brief = std::move(brief);
    m_scenarios = {""};
    m_scenarioTitles = {tr("Any that draws them")};
    for (const auto& [id, scenario] : m_document.project().scenarios) {
        if (!scenario.isFinite()) {
            m_scenarios.push_back(id);
            m_scenarioTitles << toQt(scenarioTitle(m_document.project(), id));
        }
    }
    if (std::ranges::count(m_scenarios, m_brief.scenario) == 0) {
        m_brief.scenario.clear();
    }
    listTypes();
    listLocks();
    emit shown();
}

void BriefForm::edit(const std::function<void(Brief&)>& change) {
    Brief brief = m_brief;
    change(brief);
    if (brief != m_brief) {
        show(std::move(brief));
        emit edited();
    }
}

QString BriefForm::likeTitle() const {
    if (!m_brief.like) {
        return {};
    }
    return m_brief.like->name.empty() ? tr("the chunk") : toQt(m_brief.like->name);
}

QList<bool> BriefForm::difficulties() const {
    QList<bool> wanted;
    for (const int difficulty : difficultiesIn(botScale)) {
        wanted << m_brief.difficulties.contains(difficulty);
    }
    return wanted;
}

QString BriefForm::tags() const {
    return tagsText(m_brief.tags);
}

int BriefForm::scenario() const {
    return static_cast<int>(std::ranges::find(m_scenarios, m_brief.scenario) - m_scenarios.begin());
}

void BriefForm::startFromNothing() {
    edit([](Brief& brief) {
        brief.like.reset();
        brief.lockedLanes.clear();
        brief.lockedFields.clear();
        brief.lanes = Brief().lanes;
    });
}

void BriefForm::toggleDifficulty(int difficulty) {
    edit([&](Brief& brief) { toggleIn(brief.difficulties, difficulty, 1); });
}

QString BriefForm::setLanes(bool most, const QString& text) {
    const Range limits{suggestedLaneLimits.min, m_brief.like ? limits::maxLanes : suggestedLaneLimits.max};
    const TypedValue typed = readTyped(text, Unit::Count, limits);
    if (const auto count = typed.value) {
        edit([&](Brief& brief) {
            brief.lanes = most ? Range{std::min(brief.lanes.min, *count), *count}
                               : Range{*count, std::max(brief.lanes.max, *count)};
        });
    }
    return typed.refusal;
}

std::set<std::string> BriefForm::usedTypes() const {
    return m_brief.ingredients.empty() ? usualIngredients(m_document.project(), m_brief)
                                       : m_brief.ingredients;
}

void BriefForm::toggleType(int index) {
    edit([&](Brief& brief) { toggleIn(brief.ingredients = usedTypes(), m_types.at(index), 1); });
}

void BriefForm::setTags(const QString& text) {
    edit([&](Brief& brief) { brief.tags = readTags(text, tagsOf(m_document.project())); });
}

void BriefForm::setScenario(int index) {
    edit([&](Brief& brief) {
        brief.scenario.clear();
        brief.stage.reset();
        if (index > 0) {
            brief = meantFor(std::move(brief), m_document.project(), m_scenarios.at(index));
        }
    });
}

void BriefForm::setWanted(int count) {
    edit([&](Brief& brief) { brief.count = count; });
}

void BriefForm::toggleLane(int lane) {
    edit([&](Brief& brief) { toggleIn(brief.lockedLanes, lane); });
}

void BriefForm::toggleField(int lane, int field) {
    edit([&](Brief& brief) { toggleIn(brief.lockedFields, lockableFields(*brief.like, lane).at(field)); });
}

void BriefForm::nextSeed() {
    edit([](Brief& brief) { ++brief.seed; });
}

void BriefForm::listTypes() {
    const std::set<std::string> used = usedTypes();
    m_types.clear();
    m_typeLabels.clear();
    m_typeIcons.clear();
    m_typesUsed.clear();
    for (const auto& [name, lane] : ingredientsOf(m_document.catalogue())) {
        const LaneLook look =
            lookOf(lane, m_document.catalogue(), lane.type.empty() ? lane.layerCount() - 1 : 0);
        m_types.push_back(name);
        m_typeLabels << look.label;
        m_typeIcons << look.icon;
        m_typesUsed << used.contains(name);
    }
}

void BriefForm::listLocks() {
    std::vector<LockRow> rows;
    for (int index = m_brief.like ? m_brief.like->laneCount() - 1 : -1; index >= 0; --index) {
        const Lane& lane = m_brief.like->lanes[index];
        const LaneLook look = lookOf(lane, m_document.catalogue());
        LockRow& row = rows.emplace_back(
            LockRow{index, look.icon, look.label, look.object, m_brief.lockedLanes.contains(index)});
        for (const LaneField& field : lockableFields(*m_brief.like, index)) {
            const QString owner = field.part.layer > 0
                                      ? lookOf(lane, m_document.catalogue(), field.part.layer).label
                                      : QString();
            const QString label = toQt(findField(lane.part(field.part), field.field)->label);
            const QString own = isOfPulse(field.field) ? tr("Pulse: %1").arg(label.toLower()) : label;
            row.fields << (owner.isEmpty() ? own : tr("%1: %2").arg(owner, own.toLower()));
            row.fieldLocks << m_brief.lockedFields.contains(field);
        }
    }
    setRows(rows);
}

} // namespace lanesmith
