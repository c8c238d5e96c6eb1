#pragma once

#include "app/themes/theme_library.h"

namespace lanesmith {

/// The look that is open in the list.
class LookEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The theme desk has it")
    /// Empty while none is open.
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QStringList models READ models NOTIFY changed)
    Q_PROPERTY(bool mayAddVariant READ mayAddVariant NOTIFY changed)
    /// To choose from. There are none for the player or a ground.
    Q_PROPERTY(QStringList builtInModels READ builtInModels NOTIFY changed)
    /// With commas between them.
    Q_PROPERTY(QString colours READ colours NOTIFY changed)
    /// Whether it has a model from a file, to which the rest applies.
    Q_PROPERTY(bool hasFile READ hasFile NOTIFY changed)
    Q_PROPERTY(bool travels READ travels NOTIFY changed)
    Q_PROPERTY(int fit READ fit NOTIFY changed)
    Q_PROPERTY(QString head READ head NOTIFY changed)
    Q_PROPERTY(QString tail READ tail NOTIFY changed)
    Q_PROPERTY(double scale READ scale NOTIFY changed)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(double lift READ lift NOTIFY changed)

public:
    /// Where a file goes.
    enum class Place { Models, Variant, Head, Tail };
    Q_ENUM(Place)

    LookEditor(Document& document, ThemeLibrary& library, const ThemeShelf& shelf);

    [[nodiscard]] QString key() const { return QString::fromStdString(m_key); }
    Q_INVOKABLE void open(const QString& key);

    [[nodiscard]] QStringList models() const;
    [[nodiscard]] bool mayAddVariant() const { return look().models.size() < limits::maxVariants; }
    [[nodiscard]] QStringList builtInModels() const;
    [[nodiscard]] QString colours() const;
    [[nodiscard]] bool hasFile() const { return !std::ranges::all_of(look().models, builtInModel); }
    [[nodiscard]] bool travels() const;
    [[nodiscard]] int fit() const { return static_cast<int>(look().fit); }
    [[nodiscard]] QString head() const { return QString::fromStdString(look().head); }
    [[nodiscard]] QString tail() const { return QString::fromStdString(look().tail); }
    [[nodiscard]] double scale() const { return static_cast<double>(look().scale) / wholeFraction; }
    [[nodiscard]] int turn() const { return look().turn; }
    [[nodiscard]] double lift() const { return static_cast<double>(look().lift) / 1000; }

    /// Opens the look of that key, and gives it the files. Among its models, they replace that `variant`, or
    /// all.
    Q_INVOKABLE void take(const QString& key, lanesmith::LookEditor::Place place, const QList<QUrl>& files,
                          int variant = -1);
    /// The same in the theme with this id, or in a new one if it is empty.
    void takeInto(const std::string& theme, const QString& key, Place place, const QList<QUrl>& files,
                  int variant = -1);
    /// `variant` counts only among the models.
    Q_INVOKABLE void clear(lanesmith::LookEditor::Place place, int variant);
    Q_INVOKABLE void useBuiltIn(const QString& model);
    Q_INVOKABLE void setFit(int fit);
    Q_INVOKABLE void reset();
    // These give why not, if the text will not do.
    Q_INVOKABLE QString setColours(const QString& text);
    Q_INVOKABLE QString setScale(const QString& text);
    Q_INVOKABLE QString setTurn(const QString& text);
    Q_INVOKABLE QString setLift(const QString& text);

signals:
    void changed();

private:
    [[nodiscard]] const Look& look() const;
    void edit(const QString& label, const std::function<void(Look&)>& change);
    template <typename Number>
    QString setNumber(const QString& label, Number Look::* member, const QString& text, Unit unit,
                      Range limits);

    Document& m_document;
    ThemeLibrary& m_library;
    const ThemeShelf& m_shelf;
    std::string m_key;
};

} // namespace lanesmith
