#!/usr/bin/env bash
# Builds lanesmith.dll, and plays the conformance set with it under Wine.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh
source tests/ship/conformance.sh

hash x86_64-w64-mingw32-g++-posix wine 2>/dev/null || skip "the Windows DLL" --windows
quietly scripts/targets/windows
package=build/packages/lanesmith-windows-x86_64

x86_64-w64-mingw32-objdump -p $package/bin/lanesmith.dll >"$scratch/headers"
diff <(grep -oP '^\t\[ *\d+\] \K\w+$' "$scratch/headers" | sort) <(declared_functions) ||
    fail "the DLL exports other functions than its header declares"
diff <(grep -oP 'DLL Name: \K.*' "$scratch/headers") <(printf '%s\n' KERNEL32.dll msvcrt.dll) ||
    fail "the DLL needs more than Windows has"

quietly x86_64-w64-mingw32-gcc-posix -std=c99 -Wall -Wextra -Werror tests/ship/conformance.c \
    -I$package/include -L$package/lib -llanesmith -o "$scratch/conformance.exe"
cp $package/bin/lanesmith.dll "$scratch"

# Wine is not to offer its own .NET and browser.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
trap 'wineserver --wait; rm -rf "$scratch"' EXIT
quietly wine wineboot
conforms wine "$scratch/conformance.exe"
