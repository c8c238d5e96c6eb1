#pragma once

#include <QKeyEvent>

namespace lanesmith {

/// Whether the key types a character of a script other than the Latin one.
[[nodiscard]] bool isOfAnotherScript(int key);

/// The key that shortcuts and the game go by. In a layout of another script, that is the key in the same
/// place on a US keyboard, whose letters such keyboards show too.
[[nodiscard]] int latinKeyOf(const QKeyEvent& event);

} // namespace lanesmith
