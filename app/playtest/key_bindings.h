#pragma once

#include "app/editor/row_model.h"

namespace lanesmith {

/// The first four are in the order of `Hop`.
enum class PlayAction { Up, Down, Left, Right, Restart, NewSeed, Rewind, Pause };

inline constexpr int playActionCount = static_cast<int>(PlayAction::Pause) + 1;

struct KeyRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString keyName MEMBER keyName)
    Q_PROPERTY(QString arrow MEMBER arrow)

public:
    QString label;
    QString keyName;
    QString arrow; ///< Where the arrow key that does the same points.
};

/// A key for each `PlayAction`, kept in the settings. The arrows hop as well, whatever is bound.
class KeyBindings : public lanesmith::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game has the key bindings")
    /// The name of each action's key: `up`, `restart`, `newSeed`, `rewind`, `pause` and so on.
    Q_PROPERTY(QVariantMap names MEMBER m_names NOTIFY changed)

public:
    KeyBindings();

    [[nodiscard]] std::optional<PlayAction> actionOf(int key) const;

    /// An action that had the key takes this one's old key. False for a key that the game needs for itself.
    Q_INVOKABLE bool bind(int action, int key);
    Q_INVOKABLE void restoreDefaults();

signals:
    void changed();

private:
    void readSettings();

    std::array<int, playActionCount> m_keys{};
    QVariantMap m_names;
};

} // namespace lanesmith
