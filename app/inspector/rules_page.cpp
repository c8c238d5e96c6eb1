#include "app/inspector/rules_page.h"

#include "app/document/text.h"
#include "app/editor/value_text.h"
#include "core/model/gear_limits.h"
#include "core/model/rule_field.h"

namespace lanesmith {

RulesPage::RulesPage(Document& document) : RowModel(RuleRow::staticMetaObject), m_document(document) {
    connect(&document, &Document::opened, this, &RulesPage::list);
    connect(&document, &Document::projectChanged, this, [this](const Patch& parts) {
        if (parts.settings) {
            list();
        }
    });
}

QString RulesPage::name() const {
    return toQt(m_document.project().settings.name);
}

QStringList RulesPage::leads() const {
    QStringList texts;
    for (const ScrollGear& gear : gears()) {
        texts << toQt(valueText(Unit::Tiles, inMilliTiles(gear.lead)));
    }
    return texts;
}

QStringList RulesPage::speeds() const {
    QStringList texts;
    for (const ScrollGear& gear : gears()) {
        texts << toQt(valueText(Unit::TilesPerSecond, gear.speed.count()));
    }
    return texts;
}

bool RulesPage::canAddGear() const {
    return gears().size() < mostGears && gearLeadLimits.contains(inMilliTiles(gears().back().lead + oneTile));
}

void RulesPage::setName(const QString& name) {
    ProjectSettings settings = m_document.project().settings;
    settings.name = name.trimmed().toStdString();
    m_document.editSettings(tr("Set Project Name"), std::move(settings));
}

QString RulesPage::setRule(int row, const QString& text) {
    const RuleField& field = ruleFields()[row];
    const TypedValue typed = readTyped(text, field.unit, field.limits);
    if (typed.value) {
        edit([&](Rules& rules) { field.set(rules, *typed.value); });
    }
    return typed.refusal;
}

void RulesPage::resetRule(int row) {
    const RuleField& field = ruleFields()[row];
    edit([&](Rules& rules) { field.set(rules, field.get(Rules())); });
}

QString RulesPage::startColumn() const {
    const std::optional<int> column = m_document.rules().startColumn;
    return column ? QString::number(*column) : QString();
}

QString RulesPage::setStartColumn(const QString& text) {
    const TypedValue typed =
        text.trimmed().isEmpty() ? TypedValue() : readTyped(text, Unit::Count, {0, limits::maxWidth - 1});
    if (typed.refusal.isEmpty()) {
        edit([&](Rules& rules) { rules.startColumn = typed.value; });
    }
    return typed.refusal;
}

void RulesPage::setSideHops(bool allowed) {
    m_document.finishTyping();
    edit([&](Rules& rules) { rules.sideHops = allowed; });
}

QString RulesPage::setLead(int gear, const QString& text) {
    const bool isLast = std::cmp_equal(gear + 1, gears().size());
    const Range room{inMilliTiles(gears().at(gear - 1).lead) + 1,
                     isLast ? gearLeadLimits.max : inMilliTiles(gears()[gear + 1].lead) - 1};
    const TypedValue typed = readTyped(text, Unit::Tiles, room);
    if (typed.value) {
        edit([&](Rules& rules) { rules.scrollGears[gear].lead = milliTiles(*typed.value); });
    }
    return typed.refusal;
}

QString RulesPage::setSpeed(int gear, const QString& text) {
    const TypedValue typed = readTyped(text, Unit::TilesPerSecond, gearSpeedLimits);
    if (typed.value) {
        edit([&](Rules& rules) { rules.scrollGears.at(gear).speed = Speed(*typed.value); });
    }
    return typed.refusal;
}

void RulesPage::addGear() {
    m_document.finishTyping();
    edit([&](Rules& rules) {
        rules.scrollGears.push_back({gears().back().lead + oneTile, gears().back().speed});
    });
}

void RulesPage::removeGear(int gear) {
    m_document.finishTyping();
    edit([&](Rules& rules) { rules.scrollGears.erase(rules.scrollGears.begin() + gear); });
}

void RulesPage::edit(const std::function<void(Rules&)>& change) {
    ProjectSettings settings = m_document.project().settings;
    change(settings.rules);
    m_document.editSettings(tr("Change Rules"), std::move(settings));
}

void RulesPage::list() {
    std::vector<RuleRow> rows;
    for (const RuleField& field : ruleFields()) {
        const std::int64_t value = field.get(m_document.rules());
        rows.push_back({.key = toQt(field.key),
                        .label = toQt(field.label),
                        .unit = unitText(field.unit),
                        .value = toQt(valueText(field.unit, value)),
                        .isDefault = value == field.get(Rules())});
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
