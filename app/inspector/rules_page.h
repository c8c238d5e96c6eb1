#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "app/inspector/rule_impact.h"

namespace lanesmith {

struct RuleRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString unit MEMBER unit)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(bool isDefault MEMBER isDefault)

public:
    QString key;
    QString label;
    QString unit;
    QString value;
    bool isDefault = true;

    bool operator==(const RuleRow&) const = default;
};

/// The project's name and rules, with a row for each rule that is one number.
/// Each function that takes text gives why not, if it cannot use it.
class RulesPage : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has the page")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Empty for the middle one.
    Q_PROPERTY(QString startColumn READ startColumn NOTIFY changed)
    Q_PROPERTY(bool sideHops READ sideHops NOTIFY changed)
    /// For each of the scroll line's speeds, the lead from which it holds.
    Q_PROPERTY(QStringList leads READ leads NOTIFY changed)
    Q_PROPERTY(QStringList speeds READ speeds NOTIFY changed)
    Q_PROPERTY(bool canAddGear READ canAddGear NOTIFY changed)
    Q_PROPERTY(lanesmith::RuleImpact* impact READ impact CONSTANT)

public:
    explicit RulesPage(Document& document);

    [[nodiscard]] QString name() const;
    [[nodiscard]] QStringList leads() const;
    [[nodiscard]] QStringList speeds() const;
    [[nodiscard]] bool canAddGear() const;
    [[nodiscard]] RuleImpact* impact() { return &m_impact; }

    Q_INVOKABLE void setName(const QString& name);
    Q_INVOKABLE QString setRule(int row, const QString& text);
    Q_INVOKABLE void resetRule(int row);
    [[nodiscard]] QString startColumn() const;
    Q_INVOKABLE QString setStartColumn(const QString& text);
    [[nodiscard]] bool sideHops() const { return m_document.rules().sideHops; }
    Q_INVOKABLE void setSideHops(bool allowed);
    Q_INVOKABLE QString setLead(int gear, const QString& text);
    Q_INVOKABLE QString setSpeed(int gear, const QString& text);
    Q_INVOKABLE void addGear();
    Q_INVOKABLE void removeGear(int gear);

signals:
    void changed();

private:
    [[nodiscard]] const std::vector<ScrollGear>& gears() const { return m_document.rules().scrollGears; }
    void edit(const std::function<void(Rules&)>& change);
    void list();

    Document& m_document;
    RuleImpact m_impact{m_document};
};

} // namespace lanesmith
