#!/usr/bin/env bash
# Makes the npm package, installs it in a project of its own, and uses it there in Node and in Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh
source scripts/web.sh

{ has_web_toolchain && command -v chromium >/dev/null; } || skip "the npm package" --web
scripts/build lanesmith
lanesmith=build/bin/lanesmith
package=$PWD/core/api/js

version=$(grep -oP 'LANESMITH_VERSION \K[\d.]+' core/cmake/version.cmake)
tarball=$PWD/build/packages/lanesmith-$version.tgz
rm -f "$tarball"
quietly scripts/targets/web
[[ -f $tarball ]] || fail "package.json does not have the version $version"
quietly node --expose-gc --test "$package"/test/source/*.test.ts

# The project finds the package in its own folder, and the tools for testing in the one above.
game=$scratch/game
mkdir "$game"
ln -s "$package/node_modules" "$scratch/node_modules"
echo '{"type": "module"}' >"$game/package.json"
quietly npm install --prefix "$game" --offline "$tarball"
cp "$package"/test/*.ts "$game/node_modules/lanesmith/examples/verify-score.ts" "$game"

# Its types need neither a browser's in Node, nor Node's in a browser.
tsc=(env -C "$game" "$package/node_modules/.bin/tsc" --noEmit --strict --target es2022 --allowImportingTsExtensions)
quietly "${tsc[@]}" --module nodenext --lib es2022 --types node verify-score.ts
quietly "${tsc[@]}" --module preserve --lib es2022,dom page.ts page-types.d.ts
quietly node --test "$game"/*.test.ts

quietly node "$game/record.ts" "$scratch"
quietly "$lanesmith" replay "$scratch/plain.replay.json" --pack "$fixtures/game.pack.json"
quietly "$lanesmith" replay "$scratch/helped.replay.json"

verify=(node "$game/verify-score.ts" "$fixtures/game.pack.json")
prints "score 22 in ruled" "${verify[@]}" "$scratch/plain.replay.json" "$fixtures/course.replay.json"
! "${verify[@]}" "$scratch/helped.replay.json" >"$scratch/verdict" || fail "the example let a shield pass"
prints "refused: " cat "$scratch/verdict"

echo "The npm package plays as the editor does, in Node $(node --version) and $(chromium --version | cut -d' ' -f1,2)."
