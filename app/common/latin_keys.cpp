#include "app/common/latin_keys.h"

#include <QOperatingSystemVersion>

#include <string_view>

namespace lanesmith {
namespace {

/// Zero if the key types nothing there.
int keyOnUsKeyboard(const QKeyEvent& event) {
    using namespace std::string_view_literals;
    constexpr auto byScanCode = "\0\0"
                                "1234567890-=\0\0QWERTYUIOP[]\0\0ASDFGHJKL;'`\0\\ZXCVBNM,./"sv;
    constexpr auto byMacKeyCode = "ASDFHGZXCV\0BQWERYT123465=97-80]OU[IP\0LJ'K;\\,/NM."sv;
    constexpr auto system = QOperatingSystemVersion::currentType();
    constexpr bool onMac = system == QOperatingSystemVersion::MacOS;
    // X11 and Wayland count from 8.
    constexpr quint32 first = system == QOperatingSystemVersion::Windows ? 0 : 8;
    const std::string_view keys = onMac ? byMacKeyCode : byScanCode;
    const quint32 place = onMac ? event.nativeVirtualKey() : event.nativeScanCode() - first;
    return place < keys.size() ? keys[place] : 0;
}

} // namespace

bool isOfAnotherScript(int key) {
    return key > 0 && key < Qt::Key_Escape && QChar::script(key) != QChar::Script_Latin &&
           QChar::script(key) != QChar::Script_Common;
}

int latinKeyOf(const QKeyEvent& event) {
    const int usKey = keyOnUsKeyboard(event);
    // Hebrew and Greek have signs on two letter keys. No Latin layout in common use has the same there.
    const bool isSignForLetter = (usKey == Qt::Key_W && event.key() == Qt::Key_Apostrophe) ||
                                 (usKey == Qt::Key_Q && event.key() == Qt::Key_Slash) ||
                                 (usKey == Qt::Key_Q && event.key() == Qt::Key_Semicolon);
    return usKey != 0 && (isOfAnotherScript(event.key()) || isSignForLetter) ? usKey : event.key();
}

} // namespace lanesmith
