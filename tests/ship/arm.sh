#!/usr/bin/env bash
# Builds the library for 64-bit ARM, and plays the conformance set with it under QEMU.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh
source tests/ship/conformance.sh

hash aarch64-linux-gnu-g++ qemu-aarch64 2>/dev/null || skip "the ARM library" --arm
quietly scripts/targets/arm
package=$PWD/build/packages/lanesmith-linux-arm64

quietly aarch64-linux-gnu-gcc -std=c99 -Wall -Wextra -Werror tests/ship/conformance.c \
    -I"$package/include" -L"$package/lib" -Wl,-rpath,"$package/lib" -llanesmith -o "$scratch/conformance"
conforms qemu-aarch64 -L /usr/aarch64-linux-gnu "$scratch/conformance"
