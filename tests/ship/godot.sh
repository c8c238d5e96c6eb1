#!/usr/bin/env bash
# Makes the Godot add-on, and has a real Godot import it, run the suites in tests/ship/godot, and export a game with it.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/installing.sh
source tests/ship/common.sh

godot=$toolchains/godot/godot
[[ -x $godot ]] || skip "the Godot add-on" --godot
quietly scripts/targets/godot --native
scripts/setup --lint
quietly scripts/build
scripts/tidy core/api/godot/extension

diff <(grep -rhoP '\bls_\w+' core/api/godot/extension | sort -u | grep -Fxf <(declared_functions)) <(declared_functions) ||
    fail "the extension does not reach every function of the C API"

project="$scratch/a gamé"
cp -r build/packages/lanesmith-godot "$project"
cp -r tests/conformance "$project"
cp -r tests/ship/godot "$project/tests"
for format in format-1 format-2; do
    install -D -t "$project/fixtures/$format" tests/fixtures/$format/*.pack.json
done
quietly build/bin/lanesmith export tests/fixtures/format-2/arcade --looks -o "$project/arcade.pack.json"
cat tests/ship/godot/strict.cfg >>"$project/project.godot"
mv "$project/tests/export_presets.cfg" "$project"
ln -s "$godot-template-release" "$scratch"

export HOME=$scratch
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
cd "$project"

# Godot ends well whatever it has logged.
cleanly() {
    quietly timeout 180 "$@"
    ! grep -A3 -E 'ERROR|WARNING' "$scratch/log" >&2 || fail "$* complained"
}

run_suites() {
    prints " 0 failed." timeout 180 "$@"
    tail -n 1 "$scratch/log"
}

# Godot 4.6 aborts at the end of a headless import in which it has come upon any extension.
mkdir .godot
echo res://addons/lanesmith/lanesmith.gdextension >.godot/extension_list.cfg
cleanly "$godot" --headless --import

suites=(--audio-driver Dummy --fixed-fps 60 res://tests/tests.tscn --)
run_suites "$godot" --headless "${suites[@]}" conformance library game
run_suites xvfb-run -a "$godot" --resolution 1280x720 "${suites[@]}" picture
mv example.png "$OLDPWD/build/godot.png" # For scripts/screenshot.

# A game as its players get it, away from the project.
sed -i 's|res://main.tscn|res://tests/tests.tscn|' project.godot
mkdir "$scratch/shipped"
cleanly "$godot" --headless --export-release Linux "$scratch/shipped/game"
cd "$scratch/shipped"
rm -r "$project"
run_suites ./game --headless --fixed-fps 60 -- conformance game

echo "The Godot add-on plays in $("$godot" --version), and in a game exported with it."
