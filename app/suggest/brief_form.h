#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"
#include "core/suggest/brief.h"

#include <QColor>

namespace lanesmith {

struct LockRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(QString kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QColor ink MEMBER ink)
    Q_PROPERTY(bool locked MEMBER locked)
    Q_PROPERTY(QStringList fields MEMBER fields)
    Q_PROPERTY(QList<bool> fieldLocks MEMBER fieldLocks)

public:
    int lane = 0;
    QString kind;
    QString label;
    QColor ink;
    bool locked = false;
    QStringList fields;
    QList<bool> fieldLocks;

    bool operator==(const LockRow&) const = default;
};

/// The brief that suggestions keep to. It has a row for each lane of the chunk that they are to be like.
class BriefForm : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sheet has the form")
    /// Empty if they are made from nothing.
    Q_PROPERTY(QString likeTitle READ likeTitle NOTIFY shown)
    /// Whether each of 1 to 10 is wanted.
    Q_PROPERTY(QList<bool> difficulties READ difficulties NOTIFY shown)
    Q_PROPERTY(QString leastLanes READ leastLanes NOTIFY shown)
    Q_PROPERTY(QString mostLanes READ mostLanes NOTIFY shown)
    Q_PROPERTY(QStringList typeLabels MEMBER m_typeLabels NOTIFY shown)
    Q_PROPERTY(QStringList typeIcons MEMBER m_typeIcons NOTIFY shown)
    Q_PROPERTY(QList<bool> typesUsed MEMBER m_typesUsed NOTIFY shown)
    Q_PROPERTY(QString tags READ tags NOTIFY shown)
    /// The first stands for none.
    Q_PROPERTY(QStringList scenarios MEMBER m_scenarioTitles NOTIFY shown)
    Q_PROPERTY(int scenario READ scenario NOTIFY shown)
    Q_PROPERTY(int wanted READ wanted NOTIFY shown)

public:
    explicit BriefForm(const Document& document);

    [[nodiscard]] const Brief& brief() const { return m_brief; }
    void show(Brief brief);

    [[nodiscard]] QString likeTitle() const;
    [[nodiscard]] QList<bool> difficulties() const;
    [[nodiscard]] QString leastLanes() const { return QString::number(m_brief.lanes.min); }
    [[nodiscard]] QString mostLanes() const { return QString::number(m_brief.lanes.max); }
    [[nodiscard]] QString tags() const;
    [[nodiscard]] int scenario() const;
    [[nodiscard]] int wanted() const { return m_brief.count; }

    // The last difficulty, and the last type, cannot be taken away.
    Q_INVOKABLE void startFromNothing();
    Q_INVOKABLE void toggleDifficulty(int difficulty);
    /// Gives why not.
    Q_INVOKABLE QString setLanes(bool most, const QString& text);
    Q_INVOKABLE void toggleType(int index);
    Q_INVOKABLE void setTags(const QString& text);
    Q_INVOKABLE void setScenario(int index);
    Q_INVOKABLE void setWanted(int count);
    Q_INVOKABLE void toggleLane(int lane);
    Q_INVOKABLE void toggleField(int lane, int field);
    Q_INVOKABLE void nextSeed();

signals:
    void shown();
    /// By the designer.
    void edited();

private:
    void edit(const std::function<void(Brief&)>& change);
    [[nodiscard]] std::set<std::string> usedTypes() const;
    void listTypes();
    void listLocks();

    const Document& m_document;
    Brief m_brief;
    std::vector<std::string> m_types;
    QStringList m_typeLabels;
    QStringList m_typeIcons;
    QList<bool> m_typesUsed;
    std::vector<std::string> m_scenarios;
    QStringList m_scenarioTitles;
};

} // namespace lanesmith
