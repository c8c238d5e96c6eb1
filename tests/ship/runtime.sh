#!/usr/bin/env bash
# Gets the runtime into a game in each way that CMake offers, and uses it from C, C++ and C# as a game would.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh
source tests/ship/conformance.sh

scripts/setup --ship
scripts/build lanesmith
lanesmith=build/bin/lanesmith
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)} CMAKE_GENERATOR=Ninja

# find_package
for shared in OFF ON; do
    prefix=$scratch/shared-$shared
    examples=$prefix/build
    quietly cmake -S core -B build-runtime -DBUILD_SHARED_LIBS=$shared -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
    quietly cmake --build build-runtime
    quietly cmake --install build-runtime --prefix "$prefix"
    quietly cmake -S "$prefix/share/lanesmith/examples" -B "$examples" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_C_FLAGS="-std=c99 -Wall -Wextra -Wpedantic -Werror"
    quietly cmake --build "$examples"

    prints "Score 1 at tick 9" "$examples/terminal_game" "$fixtures/game.pack.json" course 1 <<<wq
    prints "All shown." "$examples/game_features" "$fixtures/game.pack.json" endless
    for replay in tests/fixtures/*/*.replay.json; do
        hash=$("$lanesmith" replay "$replay" --json | jq -er .state_hash)
        prints "state hash $hash" "$examples/terminal_game" "$replay"
        [[ $shared == OFF ]] || prints "state hash $hash" mono "$examples/WatchReplay.exe" "$replay"
    done
done

! grep -i qt build-runtime/CMakeCache.txt || fail "core/ looked for Qt"
diff <(nm -D --defined-only --format=just-symbols "$prefix/lib/liblanesmith.so" | sort) <(declared_functions) ||
    fail "the library exports other functions than its header declares"
quietly g++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only -I"$prefix/include" -x c++ - <<<"#include <lanesmith/lanesmith.hpp>"
quietly gcc -I"$prefix/include" tests/ship/conformance.c -L"$prefix/lib" -llanesmith -o "$scratch/conformance"
conforms env LD_LIBRARY_PATH="$prefix/lib" "$scratch/conformance"

# C#
diff <(grep -oP ' extern \w+ \Kls_\w+' core/api/csharp/Native.cs | sort) <(declared_functions) ||
    fail "the C# binding has other functions than the header"
quietly gcc -I"$prefix/include" tests/ship/struct_sizes.c -o "$scratch/struct_sizes"
quietly mcs -warnaserror -out:"$examples/BindingTest.exe" tests/ship/csharp/Binding*.cs \
    "$prefix"/share/lanesmith/csharp/{Native,Runtime,Values}.cs
spoiling_freed_memory prints "$("$scratch/struct_sizes")" mono "$examples/BindingTest.exe" tests/fixtures

# FetchContent, from a repository of the working tree. No unity build here, which shows that each file compiles alone.
git init --quiet --bare --initial-branch=main "$scratch/lanesmith.git"
snapshot=(git --git-dir="$scratch/lanesmith.git" --work-tree=. -c user.name=test -c user.email=test@example.invalid)
quietly "${snapshot[@]}" add --all
quietly "${snapshot[@]}" commit --no-gpg-sign --message "The working tree"
game=$scratch/fetching
for shared in OFF ON; do
    quietly cmake -S tests/ship/games/fetching -B "$game" -DLANESMITH_URL="file://$scratch/lanesmith.git" \
        -DBUILD_SHARED_LIBS=$shared -DCMAKE_CXX_VISIBILITY_PRESET=hidden -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --build "$game"
    prints "Score 1 at tick 9" "$game/terminal_game" "$fixtures/game.pack.json" course 1 <<<wq
done
fetched=$game/_deps/lanesmith-build/core
quietly diff -r "$fetched/include" "$prefix/include"
! grep -i qt "$game/CMakeCache.txt" | grep -v "$scratch" || fail "a game that fetches Lanesmith looked for Qt"
[[ -z $(find "$fetched"/CMakeFiles/core_{edit,proof,analysis}.dir -name '*.o') ]] || fail "more than the runtime was built"
flags=$(jq -er '.[] | select(.file | endswith("/terminal_game.c")) | .command | sub("^\\S+"; "") | sub(" -o .*"; "")' \
    "$game/compile_commands.json" | xargs)
[[ $flags == "-isystem $fetched/include -Werror" ]] || fail "the game is compiled with $flags"
quietly cmake --install "$game" --prefix "$scratch/installed"
installed=$(find "$scratch/installed" ! -type d -printf '%P ')
[[ $installed == "lib/libengine.so " ]] || fail "the game installs $installed"

# add_subdirectory(core), which has the tools for designing too. This is with the standard library of macOS and Android.
quietly cmake -S tests/ship/games/subdirectory -B build-subdirectory -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DCMAKE_UNITY_BUILD=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
quietly cmake --build build-subdirectory
quietly build-subdirectory/game

echo "The runtime goes into a game in all three ways, and plays as the editor does from C and C#."
