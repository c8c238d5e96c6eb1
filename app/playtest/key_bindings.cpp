#include "app/playtest/key_bindings.h"

#include "app/common/latin_keys.h"

#include <QKeySequence>
#include <QSettings>

#include <span>

namespace lanesmith {
namespace {

constexpr std::array<const char*, playActionCount> actionNames{"up",      "down",    "left",   "right",
                                                               "restart", "newSeed", "rewind", "pause"};
constexpr std::array<int, playActionCount> defaultKeys{Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D,
                                                       Qt::Key_R, Qt::Key_N, Qt::Key_Z, Qt::Key_P};
constexpr std::array<int, 4> arrowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};

QString keySetting(int action) {
    return QString("play/keys/") + actionNames.at(action);
}

bool isBindable(int key) {
    // Escape, Tab, Enter, the arrows, the modifiers and the function keys lie above the characters.
    return (key > Qt::Key_Space && key < Qt::Key_Escape && !isOfAnotherScript(key)) ||
           key == Qt::Key_Backspace || key == Qt::Key_Insert || key == Qt::Key_Delete ||
           key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

} // namespace

KeyBindings::KeyBindings() : RowModel(KeyRow::staticMetaObject) {
    readSettings();
}

std::optional<PlayAction> KeyBindings::actionOf(int key) const {
    for (const std::span<const int> keys : {std::span<const int>(arrowKeys), std::span<const int>(m_keys)}) {
        if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
            return static_cast<PlayAction>(found - keys.begin());
        }
    }
    return std::nullopt;
}

QStringList KeyBindings::hops() const {
    return {keyNameOf(PlayAction::Up), keyNameOf(PlayAction::Left), keyNameOf(PlayAction::Down),
            keyNameOf(PlayAction::Right)};
}

QString KeyBindings::keyNameOf(PlayAction action) const {
    return QKeySequence(m_keys[static_cast<std::size_t>(action)]).toString(QKeySequence::NativeText);
}

bool KeyBindings::bind(int action, int key) {
    if (!isBindable(key)) {
        return false;
    }
    QSettings settings;
    if (const std::optional<PlayAction> other = actionOf(key)) {
        settings.setValue(keySetting(static_cast<int>(*other)), m_keys.at(action));
    }
    settings.setValue(keySetting(action), key);
    readSettings();
    return true;
}

void KeyBindings::restoreDefaults() {
    QSettings().remove("play/keys");
    readSettings();
}

void KeyBindings::readSettings() {
    const QSettings settings;
    std::vector<KeyRow> rows{{tr("Hop up"), {}, "up"},
                             {tr("Hop back"), {}, "down"},
                             {tr("Hop left"), {}, "left"},
                             {tr("Hop right"), {}, "right"},
                             {tr("Start again")},
                             {tr("New seed")},
                             {tr("Rewind")},
                             {tr("Pause")}};
    for (int action = 0; action < playActionCount; ++action) {
        const int saved = settings.value(keySetting(action)).toInt();
        m_keys[action] = isBindable(saved) ? saved : defaultKeys[action];
        rows[action].keyName = keyNameOf(static_cast<PlayAction>(action));
    }
    setRows(rows);
    emit changed();
}

} // namespace lanesmith
