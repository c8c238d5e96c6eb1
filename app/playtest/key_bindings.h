#pragma once

#include "app/common/row_model.h"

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
    /// The names of keys, for prompts. Those that hop are in the order up, left, down, right.
    Q_PROPERTY(QStringList hops READ hops NOTIFY changed)
    Q_PROPERTY(QString restart READ restart NOTIFY changed)
    Q_PROPERTY(QString newSeed READ newSeed NOTIFY changed)
    Q_PROPERTY(QString rewind READ rewind NOTIFY changed)
    Q_PROPERTY(QString pause READ pause NOTIFY changed)

public:
    KeyBindings();

    [[nodiscard]] std::optional<PlayAction> actionOf(int key) const;

    [[nodiscard]] QStringList hops() const;
    [[nodiscard]] QString restart() const { return keyNameOf(PlayAction::Restart); }
    [[nodiscard]] QString newSeed() const { return keyNameOf(PlayAction::NewSeed); }
    [[nodiscard]] QString rewind() const { return keyNameOf(PlayAction::Rewind); }
    [[nodiscard]] QString pause() const { return keyNameOf(PlayAction::Pause); }

    /// An action that had the key takes this one's old key. False for a key that the game needs for itself.
    Q_INVOKABLE bool bind(int action, int key);
    Q_INVOKABLE void restoreDefaults();

signals:
    void changed();

private:
    void readSettings();
    [[nodiscard]] QString keyNameOf(PlayAction action) const;

    std::array<int, playActionCount> m_keys{};
};

} // namespace lanesmith
