#pragma once

#include "app/common/row_model.h"
#include "app/document/document.h"

namespace lanesmith {

struct PropertyRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int type MEMBER type)
    Q_PROPERTY(QString help MEMBER help)
    /// The value as text, which may be the default. Empty if the selection differs in it.
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QStringList options MEMBER options)
    /// Which of the options it is, or -1.
    Q_PROPERTY(int option MEMBER option)
    Q_PROPERTY(bool stated MEMBER stated)
    Q_PROPERTY(bool mixed MEMBER mixed)
    /// Why a stated value will not do.
    Q_PROPERTY(QString problem MEMBER problem)

public:
    QString name;
    int type = 0;
    QString help;
    QString words;
    QStringList options;
    int option = -1;
    bool stated = false;
    bool mixed = false;
    QString problem;

    bool operator==(const PropertyRow&) const = default;
};

/// The `properties` of the selection: a row for each that is declared, and all of them as JSON.
class PropertyEditor : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An inspector has the properties")
    /// Empty if the selected lanes differ in them.
    Q_PROPERTY(QString json READ json NOTIFY changed)
    Q_PROPERTY(bool differ READ differ NOTIFY changed)
    /// Whether the JSON holds anything that no row shows.
    Q_PROPERTY(bool hasUndeclared MEMBER m_hasUndeclared NOTIFY changed)
    /// Whether there is a `project.json` to declare them in.
    Q_PROPERTY(bool canDeclare READ canDeclare NOTIFY changed)

public:
    /// `PropertyType`, for QML.
    enum Type { Number, Text, Flag, Choice, Colour };
    Q_ENUM(Type)

    enum class Scope { Chunk, SelectedParts };

    PropertyEditor(Document& document, Scope scope);

    [[nodiscard]] QString json() const;
    [[nodiscard]] bool differ() const { return m_distinct.size() > 1; }
    [[nodiscard]] bool canDeclare() const { return m_document.hasSettingsFile(); }

    // Each that takes text gives why not, if it cannot use it.
    Q_INVOKABLE QString setJson(const QString& json);
    Q_INVOKABLE QString enter(const QString& name, const QString& text);
    Q_INVOKABLE void choose(const QString& name, int option);
    /// Leaves it to the default.
    Q_INVOKABLE void revert(const QString& name);

signals:
    void changed();

private:
    void refresh();
    [[nodiscard]] PropertyRow rowOf(const Declaration& declaration) const;
    [[nodiscard]] const Declaration* declarationOf(const QString& name) const;
    void forEachExtras(auto& chunk, const auto& visit) const;
    void set(const QString& name, const std::optional<PropertyValue>& value);

    Document& m_document;
    Scope m_scope;
    std::map<std::string, Extras> m_distinct; ///< What is selected, by the JSON of its properties.
    bool m_hasUndeclared = false;
};

} // namespace lanesmith
