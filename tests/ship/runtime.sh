#!/usr/bin/env bash
# Builds core/ alone, static and shared, installs it, and uses it from C, C++ and C# as a game would.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh

scripts/setup --ship
scripts/build lanesmith

for shared in OFF ON; do
    prefix=$scratch/shared-$shared
    examples=$prefix/build
    # No unity build here, which also shows that each file compiles alone.
    quietly cmake -S core -B build-runtime -G Ninja -DBUILD_SHARED_LIBS=$shared -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    quietly cmake --build build-runtime --parallel "$(nproc)"
    quietly cmake --install build-runtime --prefix "$prefix"
    quietly cmake -S "$prefix/share/lanesmith/examples" -B "$examples" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_C_FLAGS="-std=c99 -Wall -Wextra -Wpedantic -Werror"
    quietly cmake --build "$examples"

    prints "Score 1 at tick 9" "$examples/terminal_game" "$fixtures/game.pack.json" course 1 <<<wq
    for replay in tests/fixtures/*/*.replay.json; do
        hash=$(build/bin/lanesmith replay "$replay" --json | jq -er .state_hash)
        prints "state hash $hash" "$examples/terminal_game" "$replay"
        [[ $shared == OFF ]] || prints "state hash $hash" mono "$examples/WatchReplay.exe" "$replay"
    done
done

# With the standard library of macOS and Android, and with the tools for designing, which use threads.
quietly cmake -S core -B build-libcxx -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
quietly cmake --build build-libcxx --parallel "$(nproc)" --target lanesmith_core

! grep -i qt build-runtime/CMakeCache.txt || fail "core/ looked for Qt"
diff <(nm -D --defined-only --format=just-symbols "$prefix/lib/liblanesmith.so" | sort) \
    <(grep -oP '^LS_API .*?\K\bls_\w+(?=\()' core/api/lanesmith.h | sort) ||
    fail "the library exports other functions than its header declares"

quietly g++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only -I"$prefix/include" -x c++ - <<<"#include <lanesmith/lanesmith.hpp>"
quietly gcc -I"$prefix/include" tests/ship/struct_sizes.c -o "$scratch/struct_sizes"
quietly mcs -warnaserror -out:"$examples/BindingTest.exe" tests/ship/BindingTest.cs "$prefix"/share/lanesmith/csharp/*.cs
prints "$("$scratch/struct_sizes")" mono "$examples/BindingTest.exe" tests/fixtures

echo "The runtime builds alone, and plays as the editor does from C and C#."
