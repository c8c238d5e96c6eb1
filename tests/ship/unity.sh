#!/usr/bin/env bash
# Makes the Unity package, and plays its sample under Mono against stand-ins. Unity itself is not run.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh

scripts/setup --ship
quietly scripts/targets/unity
package=build/packages/org.lanesmith.runtime

quietly jq -e '.name == "org.lanesmith.runtime" and (.version | test("^\\d+\\.\\d+\\.\\d+$"))' $package/package.json
quietly jq -e '.name == "Lanesmith"' $package/Runtime/Lanesmith.asmdef
diff <(find $package -mindepth 1 ! -name '*.meta' ! -name '*~' -printf '%p.meta\n' | sort) \
    <(find $package -name '*.meta' | sort) || fail "each asset must have a .meta, and each .meta an asset"
[[ -z $(grep -rh --include='*.meta' ^guid: $package | sort | uniq -d) ]] || fail "two assets have one GUID"
[[ -z $(find $package -type l) ]] || fail "the package holds links"
! hash x86_64-w64-mingw32-g++-posix 2>/dev/null ||
    prints "DLL) (console) x86-64" file $package/Runtime/Plugins/Windows/lanesmith.dll

# As in Unity, the engine, the package and the game are an assembly each.
sample=$package/$(jq -er '.samples[0].path' $package/package.json)
quietly mcs -warnaserror -target:library -out:"$scratch/UnityEngine.dll" tests/ship/csharp/UnityStandIns.cs
quietly mcs -warnaserror -target:library -out:"$scratch/Package.dll" $package/Runtime/*.cs
quietly mcs -warnaserror -lib:"$scratch" -r:UnityEngine.dll,Package.dll -out:"$scratch/Game.exe" \
    "$sample"/*.cs tests/ship/csharp/UnitySampleTest.cs
cp $package/Runtime/Plugins/Linux/liblanesmith.so "$scratch"
prints "The sample plays." mono "$scratch/Game.exe" "$fixtures/game.pack.json"

echo "The Unity package is complete, and its sample plays against stand-ins."
