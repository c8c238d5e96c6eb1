#!/usr/bin/env bash
# Makes the packages, and uses the program from each, and from `cmake --install`, outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ ${1:-} != --on-own-display ]]; then
    exec xvfb-run -a -s "-screen 0 1600x900x24" tests/ship/package.sh --on-own-display
fi
source tests/ship/common.sh

rm -rf build/packages
quietly scripts/package
deb=$(echo "$PWD"/build/packages/*.deb)
dpkg-deb --extract "$deb" "$scratch/deb"
mkdir "$scratch/tarball"
tar -xf build/packages/*.tar.gz -C "$scratch/tarball" --strip-components=1
quietly cmake --install build --prefix "$scratch/préfix with spaces"

depends=$(dpkg-deb --field "$deb" Depends)
"$(qmake6 -query QT_HOST_LIBEXECS)/qmlimportscanner" -rootPath qml -importPath "$(qmake6 -query QT_INSTALL_QML)" |
    jq -r '.[] | select(.type == "module" and .path and .name != "Lanesmith") | .path + "/qmldir"' |
    xargs dpkg-query --search | cut -d: -f1 | sort -u >"$scratch/needed"
grep -qx qml6-module-quick3d "$scratch/needed" || fail "the QML imports were not found"
while read -r package; do
    [[ ", $depends," == *", $package,"* ]] || fail "the .deb does not depend on $package"
done <"$scratch/needed"

share=$scratch/deb/usr/share
desktop-file-validate "$share"/applications/*.desktop
quietly env XDG_DATA_HOME="$share" update-mime-database "$share/mime"
quietly update-desktop-database "$share/applications"
for opened in chunk=lanesmith pack=lanesmith-player replay=lanesmith-player; do
    type=$(grep -F "*.${opened%=*}.json" "$share/mime/globs2" | cut -d: -f2)
    prints "$type=${opened#*=}.desktop" cat "$share/applications/mimeinfo.cache"
done
[[ -s $share/icons/hicolor/scalable/apps/lanesmith.svg ]] || fail "there is no icon"
! grep -qF "$PWD" "$scratch/deb/usr/bin/lanesmith" || fail "the program holds a path into the checkout"

# Starts the program, and waits for a window whose title has the first argument in it.
opens() {
    "$program" "${@:2}" 2>"$scratch/complaints" &
    local started=$! status=0
    timeout 120 xdotool search --sync --onlyvisible --all --pid $started --name "$1" >/dev/null || status=$?
    kill $started
    wait $started || true
    ((status == 0)) || fail "lanesmith ${*:2} showed no window: $(cat "$scratch/complaints")"
    ! grep -E 'qrc:|not installed' "$scratch/complaints" || fail "lanesmith ${*:2} complained"
}

export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
mkdir "$HOME"
cd "$HOME"
for prefix in "$scratch/deb/usr" "$scratch/tarball" "$scratch/préfix with spaces"; do
    program=$prefix/bin/lanesmith
    cp -rT "$prefix/share/lanesmith/sample_chunks" samples
    prints "Wrote game.pack.json" "$program" export samples --scenario time-attack -o game.pack.json
    opens "Sample chunks" samples
    opens Lanesmith play game.pack.json
    rm -r samples game.pack.json
done
opens Lanesmith
opens Lanesmith play "$fixtures/ruled.replay.json"

echo "The packages are complete, and the installed program edits, exports and plays."
